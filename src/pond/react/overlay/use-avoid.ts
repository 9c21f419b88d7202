import { useEffect } from 'react';
import { showValue } from '../../../core/options';
import type { Runtime } from '../../runtime/runtime';
import { PondError } from '../../sim/config/pond-error';
import { findObstacles } from './page';

const MEASURE_MS = 200;

/**
 * Makes obstacles of page elements. No observer reports an element that only moves, so they are measured
 * on the pond's own pulse, which stops when the pond does.
 */
export function useAvoid(
  runtime: Runtime,
  picture: HTMLElement,
  selector: string,
  report: (error: Error) => void,
): void {
  useEffect(() => {
    if (!selector.trim()) return;
    try {
      picture.matches(selector);
    } catch {
      return report(
        new PondError(`avoid must be a CSS selector, but got ${showValue(selector)}.`, ['avoid']),
      );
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
      engine.setObstacles(boxes);
    };
    measure();
    const stop = runtime.subscribe(measure);
    return () => {
      stop();
      engine.setObstacles([]);
    };
  }, [runtime, picture, selector, report]);
}
