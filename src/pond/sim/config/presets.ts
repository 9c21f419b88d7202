import type { Rules } from './rules.generated';

export type PresetName = 'classic' | 'calm' | 'crowded' | 'keepsake';

/** No chief thins, so reigns need another end. */
const calm = {
  hungerRate: 0,
  minSpeed: 30,
  maxSpeed: 50,
  growthPerLily: 4,
  whistleInterval: 9,
  maxReign: 120,
  maxFamine: 60,
};

/** Ready-made sets of rules. Name one in `preset`, or spread it. */
export const presets: Readonly<Record<PresetName, Readonly<Partial<Rules>>>> = Object.freeze({
  /** The textbook model: blind ducks in a box. */
  classic: Object.freeze({ sightRadius: 0, shore: 'rectangle', initialLilies: 0, fishCount: 0 }),
  /** Slow ducks, and nobody starves. */
  calm: Object.freeze(calm),
  /** Many small ducks, and the lilies to feed them. */
  crowded: Object.freeze({
    initialDucks: 16,
    maxDucks: 24,
    birthInterval: 1,
    duckSize: 26,
    maxDuckSize: 52,
    chiefSize: 46,
    chiefStepDownSize: 40,
    growthPerLily: 4,
    initialLilies: 16,
    maxLilies: 24,
    lilyInterval: 0.3,
    lilySize: 24,
  }),
  /** For `persist`: a calm pond whose small koi take many visits to grow up. */
  keepsake: Object.freeze({
    ...calm,
    fishCount: 5,
    fishMass: 30,
    maxFishMass: 280,
    growthPerPellet: 1,
    maxFood: 8,
  }),
});
