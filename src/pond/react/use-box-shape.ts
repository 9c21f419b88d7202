import { useRef } from 'react';
import { useCommitEffect } from '../../stage/hooks';
import type { Runtime } from '../runtime/runtime';
import { DEFAULT_ASPECT } from '../sim/habitat/reshape';

/** While a window is being dragged, the pond keeps its shape and the picture scales. */
const RESHAPE_MS = 120;

/** Gives the pond its box's shape: the first at once, and later ones when they have settled. */
export function useBoxShape(runtime: Runtime, aspect: number): void {
  const shaped = useRef<Runtime | null>(null);
  useCommitEffect(() => {
    if (!aspect) return;
    const { engine } = runtime;
    const reshape = (): void => {
      // Whole pixels make every 5:3 box a little different, and a seed should be one pond in all of them.
      const shape = Math.abs(aspect / DEFAULT_ASPECT - 1) < 0.01 ? DEFAULT_ASPECT : aspect;
      engine.setBoxShape(shape);
    };
    if (shaped.current !== runtime) {
      shaped.current = runtime;
      return reshape();
    }
    const timer = setTimeout(reshape, RESHAPE_MS);
    return () => clearTimeout(timer);
  }, [runtime, aspect]);
}
