import { TICK_SECONDS } from '../../../core/tick';
import { findFreeSpot } from '../habitat/free-spot';
import { hasId } from '../storage/ids';
import { DUE } from '../timers';
import type { World } from '../world';
import { createDuck, emitDuckEvent, hatchling } from './ducks';

/** A duck hatches on free water every `birthInterval`, while there are fewer than `maxDucks`. */
export function hatch(world: World): void {
  const { ducks, rules, timers } = world;
  if (world.isListed) return;
  if (rules.birthInterval > 0) timers.birth += TICK_SECONDS / rules.birthInterval;
  while (timers.birth >= DUE && ducks.count < rules.maxDucks && hasId(world, 'duck')) {
    const spot = findFreeSpot(world, hatchling(world));
    if (!spot) break;
    emitDuckEvent(world, 'birth', createDuck(world, spot));
    world.totals.births++;
    timers.birth--;
  }
  // One birth may wait for room, but no backlog builds up.
  timers.birth = ducks.count < rules.maxDucks && rules.birthInterval > 0 ? Math.min(timers.birth, 1) : 0;
}
