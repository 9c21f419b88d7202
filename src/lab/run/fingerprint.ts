// Links hold these hashes, so what goes into them may change only with a new format of link.
import { hashText } from '../../core/random';
import type { World } from '../../pond/sim/world';

type Ponds = readonly { readonly world: World }[];

const placesIn = ({ ducks, lilies }: World): string[] =>
  [ducks, lilies].map(({ count, x, y }) => `${x.subarray(0, count)}/${y.subarray(0, count)}`);

/** Differs, all but certainly, between runs that differ in anything that a student can see or count. */
export function fingerprintOf(ponds: Ponds): number {
  const seen = ponds.map(({ world }) => {
    const { tick, ducks, fish, food, rocks, totals } = world;
    return [
      [tick, totals.births, totals.deaths, totals.meals],
      placesIn(world),
      [ducks.size, ducks.speed].map((column) => `${column.subarray(0, ducks.count)}`),
      fish.map(({ x, y, mass }) => [x, y, mass]),
      food.map(({ x, y }) => [x, y]),
      rocks.map(({ x, y, size }) => [x, y, size]),
    ];
  });
  return hashText(JSON.stringify(seen));
}

/** All that a link of format 1 holds: where the ducks and lilies are. */
export function placesFingerprintOf(ponds: Ponds): number {
  return hashText(ponds.flatMap(({ world }) => placesIn(world)).join());
}
