import { TICK_SECONDS } from '../../../core/tick';
import { findFreeSpot } from '../habitat/free-spot';
import { hasId } from '../storage/ids';
import { DUE } from '../timers';
import type { World } from '../world';
import { createLily, seedling } from './lilies';

/** Lilies grow at free spots, up to `maxLilies`: one every `lilyInterval`, and more as they seed themselves. */
export function regrowLilies(world: World): void {
  const { lilies, rules, timers } = world;
  if (lilies.count < rules.maxLilies) {
    if (rules.lilyInterval > 0) timers.lily += TICK_SECONDS / rules.lilyInterval;
    timers.lily += rules.lilyGrowthRate * lilies.count * (1 - lilies.count / rules.maxLilies) * TICK_SECONDS;
  }
  while (timers.lily >= DUE && lilies.count < rules.maxLilies && hasId(world, 'lily')) {
    const spot = findFreeSpot(world, seedling(world));
    if (!spot) break;
    createLily(world, spot);
    timers.lily--;
  }
  timers.lily = lilies.count < rules.maxLilies ? Math.min(timers.lily, 1) : 0;
}
