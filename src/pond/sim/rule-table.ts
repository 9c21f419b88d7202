import type { OptionTable } from '../../core/options';

export const MOST_DUCKS = 200_000;
export const MOST_LILIES = 200_000;
export const MOST_ROCKS = 5_000;
export const MOST_FISH = 500;
export const MOST_FOOD = 500;
export const HEAVIEST_FISH = 2_000;
export const FASTEST_FISH = 500;
export const LONGEST_SIDE = 100_000;
export const FASTEST_DUCK = 2_000;
export const LARGEST_THING = 2_000;
const LONGEST_WAIT = 1_000_000;

/** Every rule of the pond. After changing a row, `npm run generate` renews the `Rules` type and the docs. */
// prettier-ignore
export const ruleTable = {
  seed: { kind: 'seed', default: 1, group: 'Pond', atReset: true,
    description: 'A number or any text. The same seed and rules give the same pond.' },
  pondWidth: { kind: 'number', default: 1000, limits: [50, LONGEST_SIDE], slider: [300, 3000, 10], unit: 'px', group: 'Pond',
    description: 'Width of the pond. With neither side given, the pond takes the shape of its box.' },
  pondHeight: { kind: 'number', default: 600, limits: [50, LONGEST_SIDE], slider: [300, 3000, 10], unit: 'px', group: 'Pond',
    description: 'Height of the pond. With neither side given, the pond takes the shape of its box.' },
  shore: { kind: 'choice', default: 'natural', choices: ['natural', 'rectangle'], group: 'Pond',
    description: 'A wavy bank, or open water to the edges.' },
  rockCount: { kind: 'number', default: 3, limits: [0, MOST_ROCKS], slider: [0, 30, 1], integer: true, group: 'Pond',
    description: 'Rocks in the water; fewer if more would seal off a part of the pond.' },
  rockSize: { kind: 'number', default: 63, limits: [1, LARGEST_THING], slider: [20, 160, 1], unit: 'px', group: 'Pond',
    description: 'Mean diameter of a rock.' },

  initialDucks: { kind: 'number', default: 2, limits: [0, MOST_DUCKS], slider: [0, 100, 1], integer: true, group: 'Ducks', atReset: true,
    description: 'Ducks at the start.' },
  maxDucks: { kind: 'number', default: 5, limits: [0, MOST_DUCKS], slider: [0, 100, 1], integer: true, group: 'Ducks',
    description: 'Births stop at this many ducks. If it is lowered, the surplus fly off.' },
  birthInterval: { kind: 'number', default: 2, limits: [0, LONGEST_WAIT], slider: [0, 20, 0.1], unit: 's', group: 'Ducks',
    description: 'A duck hatches on free water this often. 0 is never.' },
  duckSize: { kind: 'number', default: 40, limits: [1, LARGEST_THING], slider: [10, 80, 1], unit: 'px', group: 'Ducks',
    description: 'Diameter of a duck at birth.' },
  maxDuckSize: { kind: 'number', default: 80, limits: [1, LARGEST_THING], slider: [40, 160, 1], unit: 'px', group: 'Ducks',
    description: 'Diameter at which a duck stops growing.' },
  minSpeed: { kind: 'number', default: 60, limits: [0, FASTEST_DUCK], slider: [0, 300, 5], unit: 'px/s', group: 'Ducks',
    description: 'The slowest speed that a duck can hatch with.' },
  maxSpeed: { kind: 'number', default: 100, limits: [0, FASTEST_DUCK], slider: [0, 300, 5], unit: 'px/s', group: 'Ducks',
    description: 'The fastest speed that a duck can hatch with.' },
  duckCollisions: { kind: 'boolean', default: true, group: 'Ducks',
    description: 'Ducks bounce off each other, except in a line.' },

  sightRadius: { kind: 'number', default: 300, limits: [0, LONGEST_SIDE], slider: [0, 800, 10], unit: 'px', group: 'Hunger',
    description: 'A free duck steers to the nearest lily this near. At 0 it eats only what it bumps into.' },
  eatRadius: { kind: 'number', default: 0, limits: [0, LARGEST_THING], slider: [0, 80, 1], unit: 'px', group: 'Hunger',
    description: 'A duck eats a lily whose centre is this near its own. At 0 it eats one that it overlaps.' },
  growthPerLily: { kind: 'number', default: 8, limits: [0, LARGEST_THING], slider: [0, 30, 0.5], unit: 'px', group: 'Hunger',
    description: 'Size that a duck gains from one lily.' },
  hungerDelay: { kind: 'number', default: 2.5, limits: [0, LONGEST_WAIT], slider: [0, 20, 0.5], unit: 's', group: 'Hunger',
    description: 'Time from its birth or last meal until a duck starts to thin.' },
  hungerRate: { kind: 'number', default: 0.8, limits: [0, 10_000], slider: [0, 5, 0.1], unit: 'px/s', group: 'Hunger',
    description: 'Size that a hungry duck loses each second.' },
  deathSize: { kind: 'number', default: 8, limits: [0, LARGEST_THING], slider: [0, 36, 1], unit: 'px', group: 'Hunger',
    description: 'A duck dies when it thins to this size.' },

  chiefSize: { kind: 'number', default: 64, limits: [1, LARGEST_THING], slider: [40, 160, 1], unit: 'px', group: 'Chief',
    description: 'A duck that reaches this size becomes chief, if a place is free.' },
  chiefStepDownSize: { kind: 'number', default: 56, limits: [0, LARGEST_THING], slider: [10, 160, 1], unit: 'px', group: 'Chief',
    description: 'Below this size a chief steps down, and its line scatters.' },
  maxChiefs: { kind: 'number', default: 1, limits: [0, 1_000], slider: [0, 6, 1], integer: true, group: 'Chief',
    description: 'Chiefs at one time. With several, a duck joins the line of the nearest.' },
  whistleInterval: { kind: 'number', default: 3, limits: [0, LONGEST_WAIT], slider: [0, 15, 0.5], unit: 's', group: 'Chief',
    description: 'A chief whistles this often. 0 is never.' },
  followChief: { kind: 'boolean', default: true, group: 'Chief',
    description: 'The other ducks line up behind a chief in single file.' },
  followGap: { kind: 'number', default: 8, limits: [0, LARGEST_THING], slider: [0, 60, 1], unit: 'px', group: 'Chief',
    description: 'Open water between ducks in a line.' },

  initialLilies: { kind: 'number', default: 5, limits: [0, MOST_LILIES], slider: [0, 200, 1], integer: true, group: 'Lilies', atReset: true,
    description: 'Lilies at the start.' },
  maxLilies: { kind: 'number', default: 5, limits: [0, MOST_LILIES], slider: [0, 200, 1], integer: true, group: 'Lilies',
    description: 'Regrowth stops at this many lilies. If it is lowered, the surplus wither.' },
  lilyInterval: { kind: 'number', default: 2, limits: [0, LONGEST_WAIT], slider: [0, 10, 0.05], unit: 's', group: 'Lilies',
    description: 'A lily grows at a random free spot this often. 0 is never.' },
  lilySize: { kind: 'number', default: 30, limits: [1, LARGEST_THING], slider: [10, 80, 1], unit: 'px', group: 'Lilies',
    description: 'Diameter of a lily.' },

  splitSize: { kind: 'number', default: 0, limits: [0, LARGEST_THING], slider: [0, 160, 1], unit: 'px', group: 'Ecology',
    description: 'A duck of this size divides in two, sharing its size above deathSize. 0 is off.' },
  lilyGrowthRate: { kind: 'number', default: 0, limits: [0, 100], slider: [0, 1, 0.01], unit: '/s', group: 'Ecology',
    description: 'Logistic regrowth: this × L × (1 − L ÷ maxLilies) more lilies a second. 0 is off.' },
  speedMutation: { kind: 'number', default: 0, limits: [0, 500], slider: [0, 20, 0.5], unit: 'px/s', group: 'Ecology',
    description: 'When a duck divides, the standard deviation of the young one’s speed about its parent’s.' },
  speedCost: { kind: 'number', default: 0, limits: [0, 10_000], slider: [0, 3, 0.05], unit: 'px/s', group: 'Ecology',
    description: 'Adds this × (speed ÷ 100)² to a duck’s hunger rate.' },

  fishCount: { kind: 'number', default: 3, limits: [0, MOST_FISH], slider: [0, 30, 1], integer: true, group: 'Koi',
    description: 'Koi in the pond. If it is lowered, the newest leave.' },
  fishMass: { kind: 'number', default: 50, limits: [1, HEAVIEST_FISH], slider: [10, 200, 5], unit: 'g', group: 'Koi',
    description: 'Mass of a koi before its first meal. A koi is about 10 × √mass px long.' },
  maxFishMass: { kind: 'number', default: 200, limits: [1, HEAVIEST_FISH], slider: [50, 400, 5], unit: 'g', group: 'Koi',
    description: 'Mass at which a koi stops growing.' },
  growthPerPellet: { kind: 'number', default: 10, limits: [0, HEAVIEST_FISH], slider: [0, 50, 1], unit: 'g', group: 'Koi',
    description: 'Mass that a koi gains from one pellet.' },
  fishSpeed: { kind: 'number', default: 45, limits: [0, FASTEST_FISH], slider: [0, 150, 5], unit: 'px/s', group: 'Koi',
    description: 'Roughly the mean speed of a wandering koi. At 0 it glides to a stop and waits for food.' },
  fishDashSpeed: { kind: 'number', default: 150, limits: [0, FASTEST_FISH], slider: [0, 300, 5], unit: 'px/s', group: 'Koi',
    description: 'Roughly the speed at which a koi makes for food.' },
  fishSightRadius: { kind: 'number', default: 2500, limits: [0, LONGEST_SIDE], slider: [0, 2500, 50], unit: 'px', group: 'Koi',
    description: 'A koi swims to the nearest pellet this near. At 0 it eats only what it bumps into.' },
  maxFood: { kind: 'number', default: 30, limits: [1, MOST_FOOD], slider: [1, 100, 1], integer: true, group: 'Koi',
    description: 'Pellets afloat at one time. One more sinks the oldest.' },
  foodLifetime: { kind: 'number', default: 20, limits: [0, LONGEST_WAIT], slider: [0, 60, 1], unit: 's', group: 'Koi',
    description: 'An uneaten pellet sinks after this long. 0 is never.' },
} as const satisfies OptionTable;
