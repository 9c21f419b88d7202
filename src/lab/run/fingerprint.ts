// Links hold these hashes, so what goes into them may change only with a new format of link.
import { hashText } from '../../core/random';
import { countDark } from '../../pond/sim/ducks/plumage';
import type { World } from '../../pond/sim/world';

type Ponds = readonly { readonly world: World }[];

const placesIn = ({ ducks, lilies }: World): string[] =>
  [ducks, lilies].map(({ count, x, y }) => `${x.subarray(0, count)}/${y.subarray(0, count)}`);

/** Nothing for a pond that has none of it, so that a link of format 2 keeps its fingerprint. */
function ecologyOf(world: World): unknown[] {
  const { ducks, pike, hauls, traits, ruleStates, totals } = world;
  const hasState = ruleStates.some((state) => Object.keys(state).length > 0);
  if (!(pike.count + countDark(world) + hauls.length + traits.size > 0 || hasState)) return [];
  return [
    [pike.x, pike.y, pike.energy].map((column) => `${column.subarray(0, pike.count)}`),
    [ducks.dark, ducks.ringed].map((column) => `${column.subarray(0, ducks.count)}`),
    [totals.eaten, totals.caught, totals.culled],
    [hauls, [...traits], ruleStates],
  ];
}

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
      ...ecologyOf(world),
    ];
  });
  return hashText(JSON.stringify(seen));
}

/** All that a link of format 1 holds: where the ducks and lilies are. */
export function placesFingerprintOf(ponds: Ponds): number {
  return hashText(ponds.flatMap(({ world }) => placesIn(world)).join());
}
