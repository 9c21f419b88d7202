import { useEffect, useRef } from 'react';
import { showValue } from '../../core/options';
import { useCommitEffect } from '../../stage/hooks';
import type { Runtime } from '../runtime/runtime';
import { DEFAULT_ASPECT } from '../sim/reshape';
import { findObstacles } from './page';

/** While a window is being dragged, the pond keeps its shape and the picture scales. */
const RESHAPE_MS = 120;
const MEASURE_MS = 200;

/** Gives the pond its box's shape: the first at once, and later ones when they have settled. */
export function useBoxShape(runtime: Runtime, aspect: number): void {
  const shaped = useRef<Runtime | null>(null);
  useCommitEffect(() => {
    if (!aspect) return;
    const { engine } = runtime;
    const reshape = (): void => {
      // Whole pixels make every 5:3 box a little different, and a seed should be one pond in all of them.
      const shape = Math.abs(aspect / DEFAULT_ASPECT - 1) < 0.01 ? DEFAULT_ASPECT : aspect;
      if (shape !== engine.aspect) engine.apply({ type: 'box', aspect: shape });
    };
    if (shaped.current !== runtime) {
      shaped.current = runtime;
      return reshape();
    }
    const timer = setTimeout(reshape, RESHAPE_MS);
    return () => clearTimeout(timer);
  }, [runtime, aspect]);
}

/**
 * Makes obstacles of page elements. No observer reports an element that only moves, so they are measured
 * on the pond's own pulse, which stops when the pond does.
 */
export function useAvoid(
  runtime: Runtime,
  picture: HTMLElement | undefined,
  selector: string,
  report: (error: Error) => void,
): void {
  useEffect(() => {
    if (!picture || !selector.trim()) return;
    try {
      picture.matches(selector);
    } catch {
      return report(new Error(`avoid must be a CSS selector, but got ${showValue(selector)}.`));
    }
    const { engine } = runtime;
    let known = '[]';
    let measuredAt = 0;
    let shore: unknown;
    const measure = (): void => {
      const reshaped = shore !== engine.world.shore;
      if (!picture.offsetWidth || (!reshaped && performance.now() - measuredAt < MEASURE_MS)) return;
      measuredAt = performance.now();
      shore = engine.world.shore;
      const boxes = findObstacles(picture, engine, selector);
      if (known === (known = JSON.stringify(boxes)) && !reshaped) return;
      engine.apply({ type: 'obstacles', boxes });
    };
    measure();
    const stop = runtime.subscribe(measure);
    return () => {
      stop();
      engine.apply({ type: 'obstacles', boxes: [] });
    };
  }, [runtime, picture, selector, report]);
}
