import type { Seed } from '../../../core/random';
import { createColumns, type Columns } from '../storage/columns';
import { createStreams, type Streams } from '../storage/streams';

/** To the shore and the rocks, a pike is a disc of this radius round its jaws. */
export const PIKE_RADIUS = 12;
/** A breeding pike divides at this energy. It sets the scale of `pikeMeal` and `pikeHunger`. */
export const SPLIT_ENERGY = 18;

export const pikeLayout = {
  id: Int32Array,
  x: Float64Array,
  y: Float64Array,
  /** The way that it faces and the way that it wants to, as unit vectors. */
  headingX: Float64Array,
  headingY: Float64Array,
  courseX: Float64Array,
  courseY: Float64Array,
  energy: Float64Array,
  /** The tick of its last catch, or 0. */
  fedAt: Float64Array,
};

export type PikeTable = Columns<typeof pikeLayout>;

export interface PikeState {
  readonly pike: PikeTable;
  readonly random: Streams<'pike'>;
  readonly lastId: { pike: number };
}

export function createPikeState(seed: Seed): PikeState {
  return { pike: createColumns(pikeLayout), random: createStreams(seed, ['pike']), lastId: { pike: 0 } };
}
