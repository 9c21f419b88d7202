import type { Random } from '../../../core/random';
import type { Ducks } from '../ducks/layout';
import type { Lilies } from '../lilies/layout';
import type { Grid } from '../storage/grid';
import type { World } from '../world';

const ATTEMPTS = 12;

/**
 * Looks for a random place where a duck or lily touches nothing, and leaves it as the terrain's point.
 * The attempts are few, so that a full pond costs little; the caller tries again later.
 */
export function findFreeSpot(world: World, kind: 'ducks' | 'lilies'): boolean {
  const { terrain, shore, rules } = world;
  const random: Random = world.random[kind];
  const radius = (kind === 'ducks' ? rules.duckSize : rules.lilySize) / 2;
  // No lily grows so near a solid that a full-grown duck with a short reach could never eat it.
  const inReach = kind === 'lilies' && rules.eatRadius > 0 ? rules.maxDuckSize / 2 - rules.eatRadius : 0;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    terrain.x = random.next() * shore.width;
    terrain.y = random.next() * shore.height;
    terrain.reach = Math.max(radius, inReach);
    terrain.probe();
    const clear = terrain.distance >= Math.min(terrain.reach, terrain.largestRadius);
    terrain.reach = radius;
    if (!clear) continue;
    if (touchesAny(world, world.duckGrid, world.ducks)) continue;
    if (!touchesAny(world, world.lilyGrid, world.lilies)) return true;
  }
  return false;
}

/** For the first ducks and lilies, which must appear even if there is no room. */
export function findAnySpot(world: World, kind: 'ducks' | 'lilies'): void {
  if (!findFreeSpot(world, kind)) world.terrain.findWater();
}

function touchesAny(world: World, grid: Grid, things: Ducks | Lilies): boolean {
  // Newcomers are checked one by one until that costs more than indexing them.
  const newcomers = things.count - grid.count;
  if (grid.stale || newcomers * newcomers > 16 * things.count + 256) grid.build(things, world.shore);

  const { x, y, reach } = world.terrain;
  const sized = things === world.ducks;
  const lilySize = world.rules.lilySize;
  grid.cover(x, y, reach + (sized ? grid.largestSize : lilySize) / 2);
  for (let line = grid.top; line <= grid.bottom; line++) {
    for (let slot = grid.firstSlot(line), end = grid.endSlot(line); slot < end; slot++) {
      const dx = grid.x[slot] - x;
      const dy = grid.y[slot] - y;
      const touch = reach + (sized ? grid.size[slot] : lilySize) / 2;
      if (dx * dx + dy * dy < touch * touch) return true;
    }
  }
  const { x: xs, y: ys, count } = things;
  for (let row = grid.count; row < count; row++) {
    const dx = xs[row] - x;
    const dy = ys[row] - y;
    const touch = reach + (sized ? world.ducks.size[row] : lilySize) / 2;
    if (dx * dx + dy * dy < touch * touch) return true;
  }
  return false;
}
