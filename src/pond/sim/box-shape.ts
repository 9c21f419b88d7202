import { clamp } from '../../core/maths';
import type { Engine } from './engine';
import { MOST_OBLONG } from './limits';

/** Gives the pond the shape of its box, as width ÷ height, unless its rules fix its sides. */
export function setBoxShape(engine: Engine, aspect: number): void {
  engine.aspect = clamp(aspect, 1 / MOST_OBLONG, MOST_OBLONG);
  engine.setRules({});
}
