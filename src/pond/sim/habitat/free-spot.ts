import type { Random } from '../../../core/random';
import type { Point } from '../api/types';
import type { Ducks } from '../ducks/layout';
import type { Lilies } from '../lilies/layout';
import type { Grid } from '../storage/grid';
import type { World } from '../world';

const ATTEMPTS = 12;

/** What is looking for a place. */
export interface Newcomer {
  /** The stream from which its places are drawn. */
  readonly random: Random;
  readonly radius: number;
  /** How far its centre must be from any solid. */
  readonly clearance: number;
}

/**
 * A random place where a newcomer touches no solid, duck or lily. The attempts are few, so that a full pond
 * costs little; the caller tries again later.
 */
export function findFreeSpot(world: World, newcomer: Newcomer): Point | undefined {
  const { spot, isFree } = trySpots(world, newcomer);
  return isFree ? spot : undefined;
}

/** For the first of a species, which must appear even if there is no room. */
export function findAnySpot(world: World, newcomer: Newcomer): Point {
  const { spot, isFree } = trySpots(world, newcomer);
  return isFree ? spot : world.terrain.findWater(spot, newcomer.radius);
}

/** The first free place, or else the last one tried. */
function trySpots(world: World, { random, radius, clearance }: Newcomer): { spot: Point; isFree: boolean } {
  const { terrain, shore } = world;
  for (let attempt = 1; ; attempt++) {
    const spot = terrain.probe(random.next() * shore.width, random.next() * shore.height, clearance);
    const isFree =
      spot.distance >= Math.min(clearance, terrain.largestRadius) &&
      !touchesAny(world, world.duckGrid, world.ducks, spot, radius) &&
      !touchesAny(world, world.lilyGrid, world.lilies, spot, radius);
    if (isFree || attempt === ATTEMPTS) return { spot, isFree };
  }
}

function touchesAny(
  world: World,
  grid: Grid,
  things: Ducks | Lilies,
  { x, y }: Point,
  radius: number,
): boolean {
  // Recent rows are checked one by one until that costs more than indexing them.
  const unindexed = things.count - grid.count;
  if (grid.stale || unindexed * unindexed > 16 * things.count + 256) grid.build(things, world.shore);

  const sized = things === world.ducks;
  const lilySize = world.rules.lilySize;
  grid.cover(x, y, radius + (sized ? grid.largestSize : lilySize) / 2);
  for (let line = grid.top; line <= grid.bottom; line++) {
    for (let slot = grid.firstSlot(line), end = grid.endSlot(line); slot < end; slot++) {
      const dx = grid.x[slot] - x;
      const dy = grid.y[slot] - y;
      const touch = radius + (sized ? grid.size[slot] : lilySize) / 2;
      if (dx * dx + dy * dy < touch * touch) return true;
    }
  }
  const { x: xs, y: ys, count } = things;
  for (let row = grid.count; row < count; row++) {
    const dx = xs[row] - x;
    const dy = ys[row] - y;
    const touch = radius + (sized ? world.ducks.size[row] : lilySize) / 2;
    if (dx * dx + dy * dy < touch * touch) return true;
  }
  return false;
}
