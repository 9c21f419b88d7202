import { cosTurns, magnitude, sinTurns } from '../../../core/maths';
import { Random } from '../../../core/random';
import type { Rock } from '../api/types';
import { hasId, takeId } from '../storage/ids';
import type { World } from '../world';
import type { Shore } from './shore';

/** A rock's diameter as a share of `rockSize`. Taken in turn, so that neighbours differ and the mean holds. */
const SIZE_SHARES = [1.25, 0.72, 1.03];
const ATTEMPTS = 120;

/**
 * The pond's own rocks, round those that were added. The same seed gives the same rocks, and one more moves
 * none of the others. A rock is too near for a duck to pass to at most one thing laid before it, so rocks and
 * shore can never form a ring that seals off water.
 */
export function layRocks(world: World): Rock[] {
  const { shore, rules } = world;
  const added = world.rocks.filter((rock) => world.addedRockIds.includes(rock.id));
  const oldIds = world.rocks.filter((rock) => !added.includes(rock)).map((rock) => rock.id);
  const passage = rules.maxDuckSize + 8;
  const rocks = [...added];

  for (let index = 0; index < rules.rockCount; index++) {
    if (rocks.length - added.length >= oldIds.length && !hasId(world, 'rock')) break;
    const random = new Random(world.seed, `rock ${index}`);
    const size = rules.rockSize * (SIZE_SHARES[index % 3] + random.between(-0.08, 0.08));
    let spot: { x: number; y: number } | undefined;
    for (let attempt = 0; attempt < ATTEMPTS && !spot; attempt++) {
      const x = random.next() * shore.width;
      const y = random.next() * shore.height;
      const toShore = shore.distanceAt(x, y) / Math.max(1, shore.slope) - size / 2;
      // Open water all round is best, since a line of ducks flows past; narrows are the last resort.
      const narrowsAllowed = attempt < ATTEMPTS / 2 ? 0 : 1;
      let narrows = toShore < 0 ? 2 : toShore < passage ? 1 : 0;
      for (let i = 0; i < rocks.length && narrows <= narrowsAllowed; i++) {
        const gap = magnitude(rocks[i].x - x, rocks[i].y - y) - (rocks[i].size + size) / 2;
        if (gap < passage) narrows += gap < 0 ? 2 : 1;
      }
      if (narrows > narrowsAllowed || isCovered(world, { x, y, size })) continue;
      // A small duck could swim into a pocket behind the rock, and grow too big to leave.
      const seals = (share: number): boolean => partsWater(shore, x, y, size, passage * share);
      if (toShore >= passage || ![1, 0.8, 0.6, 0.4].some(seals)) spot = { x, y };
    }
    if (spot) rocks.push({ id: oldIds[rocks.length - added.length] ?? takeId(world, 'rock'), ...spot, size });
    // Past this many misses the pond is full, and trying the rest would only take time.
    else if (index - (rocks.length - added.length) > 40) break;
  }
  return rocks.sort((a, b) => a.id - b.id);
}

/** Whether a rock lies under a page obstacle, such as a headline. */
export function isCovered({ obstacles }: World, { x, y, size }: Omit<Rock, 'id'>): boolean {
  return obstacles.some(
    (box) => Math.abs(x - box.x) * 2 < box.width + size && Math.abs(y - box.y) * 2 < box.height + size,
  );
}

/** Whether a duck on its way round a rock would meet the bank in two places, or nearly all round. */
function partsWater(shore: Shore, x: number, y: number, size: number, passage: number): boolean {
  const radius = (size + passage) / 2;
  const clear = Array.from({ length: 24 }, (_, i) => {
    const distance = shore.distanceAt(x + cosTurns(i / 24) * radius, y + sinTurns(i / 24) * radius);
    return distance / Math.max(1, shore.slope) > passage / 2;
  });
  const stretches = clear.filter((isClear, i) => isClear && !clear[(i + 1) % 24]).length;
  return clear.filter(Boolean).length < 10 || stretches > 1;
}
