import { TICK_SECONDS } from '../../../core/tick';
import { DUE } from '../timers';
import type { World } from '../world';
import { emitDuckEvent } from './ducks';

const MAX_IN_A_TICK = 100;

/** A chief whistles as it is crowned, and every `whistleInterval` after. */
export function whistle(world: World): void {
  const { whistleInterval } = world.rules;
  if (whistleInterval === 0) return;
  for (let i = 0; i < world.lines.length; i++) {
    const line = world.lines[i];
    for (; line.whistle >= DUE; line.whistle--) emitDuckEvent(world, 'whistle', line.chief);
    line.whistle += Math.min(MAX_IN_A_TICK, TICK_SECONDS / whistleInterval);
  }
}
