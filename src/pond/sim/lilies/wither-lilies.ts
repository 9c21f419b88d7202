import { TICKS_PER_SECOND } from '../../../core/tick';
import type { World } from '../world';
import { removeLilies } from './lilies';

const LIFE_TICKS = 20 * TICKS_PER_SECOND;
const LOOK_TICKS = 2 * TICKS_PER_SECOND;

/** In a path, every lily that the cap allows may end up in a pool with no duck. So at the cap, an old one makes way. */
export function witherLilies(world: World): void {
  const { lilies, rules, tick } = world;
  if (!world.shore.drawing?.isPath || tick % LOOK_TICKS > 0 || world.ducks.count === 0) return;
  const isStuck =
    lilies.count > 0 && lilies.count >= rules.maxLilies && rules.lilyInterval + rules.lilyGrowthRate > 0;
  if (isStuck && tick - lilies.bornAt[0] > LIFE_TICKS) removeLilies(world, Int32Array.of(0), 1);
}
