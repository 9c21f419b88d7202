import { magnitude } from '../../../core/maths';
import { checkList, checkNumber, checkRecord, checkWhole } from '../check';
import { FASTEST_FISH, HEAVIEST_FISH, LONGEST_SIDE, MOST_FISH, MOST_FOOD } from '../limits';
import type { Thing } from '../types';
import type { World } from '../world';
import { bendBody } from './body';
import { Koi, MOST_DOTS } from './koi';

const FAST = FASTEST_FISH * 10;
/** Every fraction of a koi that is saved, with the range that a load accepts. */
const RANGES = {
  vx: [-FAST, FAST],
  vy: [-FAST, FAST],
  headingX: [-2, 2],
  headingY: [-2, 2],
  mass: [1, HEAVIEST_FISH],
  build: [0.5, 2],
  length: [1, 1000],
  zeal: [0, 4],
  whim: [-4, 4],
  hauntX: [0, 1],
  hauntY: [0, 1],
  pace: [0, FAST],
  steer: [-4, 4],
  brake: [0, 1],
  foodDistance: [0, LONGEST_SIDE * 2],
  phase: [0, 1],
  stroke: [0, 2],
} as const;
const FRACTIONS = Object.keys(RANGES) as (keyof typeof RANGES)[];

export function saveFish({ fish, food }: World): object {
  const names = ['id', 'x', 'y', 'meals', 'moodTicks', 'bumps', 'escape', ...FRACTIONS] as const;
  return {
    // Adding 0 turns -0, which JSON cannot carry, into 0.
    fish: fish.map((koi) => ({
      ...Object.fromEntries(names.map((name) => [name, koi[name] + 0])),
      curl: Array.from(koi.curl, (bend) => bend + 0),
    })),
    food: food.map((pellet) => ({ ...pellet })),
  };
}

export function restoreFish(world: World, saved: Record<string, unknown>): void {
  const { shore, fish, food, lastId } = world;
  const checkThing = (kind: 'fish' | 'food', { id, x, y }: Record<string, unknown>): Thing => ({
    id: checkWhole(`${kind}.id`, id, (world[kind].at(-1)?.id ?? 0) + 1, lastId[kind]),
    x: checkNumber(`${kind}.x`, x, 0, shore.width),
    y: checkNumber(`${kind}.y`, y, 0, shore.height),
  });
  for (const item of checkList('fish', saved.fish, MOST_FISH)) {
    const source = checkRecord('A koi', item);
    const koi: Koi = Object.assign(new Koi(), checkThing('fish', source));
    for (const name of ['meals', 'moodTicks', 'bumps'] as const)
      koi[name] = checkWhole(`fish.${name}`, source[name]);
    koi.escape = checkWhole('fish.escape', source.escape, -100, 100);
    for (const name of FRACTIONS)
      koi[name] = checkNumber(`fish.${name}`, source[name], RANGES[name][0], RANGES[name][1]);
    checkNumber('The length of a heading', magnitude(koi.headingX, koi.headingY), 0.99, 1.01);
    const curl = checkList('fish.curl', source.curl, MOST_DOTS);
    for (let dot = 0; dot < MOST_DOTS; dot++) koi.curl[dot] = checkNumber('fish.curl', curl[dot], -4, 4);
    bendBody(koi);
    fish.push(koi);
  }
  for (const item of checkList('food', saved.food, MOST_FOOD)) {
    const source = checkRecord('A pellet', item);
    const droppedAt = checkWhole('food.droppedAt', source.droppedAt, 0, world.tick);
    const { id, x, y } = checkThing('food', source);
    food.push({ id, x, y, droppedAt });
  }
}
