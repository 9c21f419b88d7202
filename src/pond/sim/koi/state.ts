import type { Seed } from '../../../core/random';
import { createStreams, type Streams } from '../storage/streams';
import type { Koi, Pellet } from './koi';

export interface KoiState {
  readonly fish: Koi[];
  /** Oldest first. */
  readonly food: Pellet[];
  readonly random: Streams<'fish'>;
  readonly lastId: { fish: number; food: number };
}

export function createKoiState(seed: Seed): KoiState {
  return { fish: [], food: [], random: createStreams(seed, ['fish']), lastId: { fish: 0, food: 0 } };
}
