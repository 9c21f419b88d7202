import { MAX_COUNT, checkWhole, type Range } from '../config/check';
import { MAX_FISH_SPEED, MAX_FISH_MASS, MAX_SIDE } from '../config/limits';

const FAST = MAX_FISH_SPEED * 10;
const COUNT: Range = [0, MAX_COUNT, checkWhole];

/** Every number of a koi that is saved, besides its id, place and curl, with the range that a load accepts. */
export const KOI_RANGES = {
  meals: COUNT,
  vx: [-FAST, FAST],
  vy: [-FAST, FAST],
  headingX: [-2, 2],
  headingY: [-2, 2],
  mass: [1, MAX_FISH_MASS],
  build: [0.5, 2],
  length: [1, 1000],
  moodTicks: COUNT,
  zeal: [0, 4],
  whim: [-4, 4],
  hauntX: [0, 1],
  hauntY: [0, 1],
  bumps: COUNT,
  escape: [-100, 100, checkWhole],
  pace: [0, FAST],
  steer: [-4, 4],
  brake: [0, 1],
  foodDistance: [0, MAX_SIDE * 2],
  phase: [0, 1],
  stroke: [0, 2],
} satisfies Record<string, Range>;
