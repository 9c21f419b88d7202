import { useRef } from 'react';
import { useCommitEffect } from '../../stage/hooks';
import type { Size } from '../../stage/types';
import type { Runtime } from '../runtime/runtime';
import { DEFAULT_ASPECT, roomRoundPath } from '../sim/habitat/reshape';
import { useRuntimeValue } from './use-runtime';

/** While a window is being dragged, the pond keeps its shape and the picture scales. */
const RESHAPE_MS = 120;

/** Gives the pond its box's shape, and with a `scale` its size: the first at once, and later ones when they have settled. */
export function useBoxShape(runtime: Runtime, box: Size | undefined, scale: number): void {
  const aspect = box ? box.width / box.height : 0;
  const room = useRuntimeValue(runtime, () =>
    scale && aspect ? roomRoundPath(runtime.engine.world.rules, aspect) : 1,
  );
  const area = box && scale ? (box.width * box.height) / scale ** 2 / room : undefined;
  const shaped = useRef<Runtime | null>(null);
  useCommitEffect(() => {
    if (!aspect) return;
    const { engine } = runtime;
    const reshape = (): void => {
      // Whole pixels make every 5:3 box a little different, and a seed should be one pond in all of them.
      const isUsual = !area && Math.abs(aspect / DEFAULT_ASPECT - 1) < 0.01;
      engine.setBoxShape(isUsual ? DEFAULT_ASPECT : aspect, area);
    };
    if (shaped.current !== runtime) {
      shaped.current = runtime;
      return reshape();
    }
    const timer = setTimeout(reshape, RESHAPE_MS);
    return () => clearTimeout(timer);
  }, [runtime, aspect, area]);
}
