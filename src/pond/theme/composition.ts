import { Random, type Seed } from '../../core/random';

/** A tree that stands off a corner of the pond. */
export interface Tree {
  /** 0 or 1, from the top left. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** Its longest limb runs down the side, and not along the top or the bottom. */
  readonly isUpright: boolean;
}

const LANDMARKS = ['none', 'beach', 'jetty', 'steps', 'lantern'] as const;

/** What makes one seed's garden plainly not another's. The poster and the scene both follow it. */
export interface Composition {
  readonly trees: readonly Tree[];
  readonly landmark: (typeof LANDMARKS)[number];
  /** The corner that the landmark has, which no tree does. */
  readonly clearing: { readonly x: number; readonly y: number };
  /** From -1, for a shore that is all reeds, to 1 for all stones. */
  readonly stoniness: number;
  /** From -1, for open lawn, to 1 for shrubs all round. */
  readonly lushness: number;
}

const FIRST: Composition = {
  trees: [
    { x: 0, y: 0, size: 1, isUpright: false },
    { x: 1, y: 1, size: 0.6, isUpright: false },
  ],
  landmark: 'none',
  clearing: { x: 1, y: 0 },
  stoniness: 0,
  lushness: 0,
};

export function compose(seed: Seed): Composition {
  if (`${seed}` === '1') return FIRST;
  const random = new Random(seed, 'composition');
  const free = [0, 1, 2, 3].map((corner) => ({ x: corner & 1, y: corner >> 1 }));
  const takeCorner = (): { x: number; y: number } => free.splice(random.below(free.length), 1)[0];
  const clearing = takeCorner();
  const trees = [1, 0.65, 0.45].slice(0, [1, 2, 2, 3][random.below(4)]).map((size) => ({
    ...takeCorner(),
    size: size * random.between(0.8, 1.15),
    isUpright: random.below(5) < 2,
  }));
  const landmark = LANDMARKS[random.below(LANDMARKS.length)];
  return { trees, landmark, clearing, stoniness: random.between(-1, 1), lushness: random.between(-1, 1) };
}
