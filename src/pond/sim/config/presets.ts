import type { Rules } from './rules.generated';

export type PresetName = 'classic' | 'calm' | 'crowded' | 'keepsake' | 'predators' | 'camouflage';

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

/** Blind ducks that are always hungry, and come only from other ducks. */
export const ECOLOGY = {
  fishCount: 0,
  rockCount: 0,
  maxChiefs: 0,
  birthInterval: 0,
  sightRadius: 0,
  hungerDelay: 0,
  maxDucks: 400,
} as const;

/** Such ducks, and the lilies to keep them going among pike. */
const hunted = {
  ...ECOLOGY,
  minSpeed: 80,
  maxSpeed: 80,
  duckSize: 32,
  deathSize: 22,
  splitSize: 40,
  maxDuckSize: 48,
  duckCollisions: false,
  eatRadius: 8,
  growthPerLily: 3,
  hungerRate: 0.2,
  initialLilies: 100,
  maxLilies: 150,
  lilyGrowthRate: 0.3,
  lilyInterval: 0.5,
  lilySize: 22,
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
  /** Pike and ducks rise and fall in turn. */
  predators: Object.freeze({ ...hunted, initialDucks: 30, initialPike: 4, pikeBreed: true }),
  /** A fixed number of pike, and dark water that hides the few dark ducks. */
  camouflage: Object.freeze({
    ...hunted,
    initialDucks: 60,
    initialPike: 8,
    pikePause: 1,
    darkShare: 0.2,
    plumageMutation: 0.02,
    camouflage: 0.5,
  }),
});
