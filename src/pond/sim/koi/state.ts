import type { Seed } from '../../../core/random';
import { createStreams, type Streams } from '../storage/streams';
import type { Koi, Pellet } from './koi';

export interface KoiState {
  readonly fish: Koi[];
  /** For koi that were moved here: the seed of the pond that gave them their looks. */
  fishSeed?: Seed;
  /** Oldest first. */
  readonly food: Pellet[];
  readonly random: Streams<'fish'>;
  readonly lastId: { fish: number; food: number };
}

export function createKoiState(seed: Seed): KoiState {
  return { fish: [], food: [], random: createStreams(seed, ['fish']), lastId: { fish: 0, food: 0 } };
}
