import type { Rock } from '../api/types';
import { MAX_ROCKS } from '../config/limits';
import { hasId, takeId } from '../storage/ids';
import type { World } from '../world';
import { RockPlan, type Ground } from './rock-plan';

/** Each world's last plan, so that a change of `rockCount` alone works out no rock twice. */
const plans = new WeakMap<World, RockPlan>();

/** The pond's own rocks, round those that were added. The same seed gives the same rocks. */
export function layRocks(world: World): Rock[] {
  const { seed, shore, obstacles, rules } = world;
  const addedIds = new Set(world.addedRockIds);
  const added = world.rocks.filter(({ id }) => addedIds.has(id));
  const oldIds = world.rocks.filter(({ id }) => !addedIds.has(id)).map(({ id }) => id);
  const ground = { seed, shore, obstacles, added, rockSize: rules.rockSize, passage: rules.maxDuckSize + 8 };
  let plan = plans.get(world);
  if (!plan || !isSameGround(plan.ground, ground)) plans.set(world, (plan = new RockPlan(ground)));

  const rocks = [...added];
  const spots = plan.take(rules.rockCount).filter((_, turn) => !world.removedRocks.includes(turn));
  for (const [i, spot] of spots.entries()) {
    if (rocks.length === MAX_ROCKS || (i >= oldIds.length && !hasId(world, 'rock'))) break;
    rocks.push({ id: oldIds[i] ?? takeId(world, 'rock'), x: spot.x, y: spot.y, size: spot.size });
  }
  return rocks.sort((a, b) => a.id - b.id);
}

function isSameGround(a: Ground, b: Ground): boolean {
  return (
    (['shore', 'obstacles', 'rockSize', 'passage'] as const).every((field) => a[field] === b[field]) &&
    a.added.length === b.added.length &&
    a.added.every((rock, i) => rock === b.added[i])
  );
}
