import { TICKS_PER_SECOND } from '../../../core/tick';
import type { World } from '../world';

/** A pellet that nobody eats sinks out of reach. */
export function sinkFood({ food, rules, tick }: World): void {
  if (rules.foodLifetime === 0) return;
  while (food.length > 0 && tick - food[0].droppedAt >= rules.foodLifetime * TICKS_PER_SECOND) food.shift();
}
