import type { Seed } from '../../../core/random';
import { createColumns } from '../storage/columns';
import { Grid } from '../storage/grid';
import { createStreams, type Streams } from '../storage/streams';
import { lilyLayout, type Lilies } from './layout';

export interface LilyState {
  readonly lilies: Lilies;
  /** Scratch, and not saved. */
  readonly lilyGrid: Grid;
  readonly random: Streams<'lilies'>;
  readonly lastId: { lily: number };
  /** Counts up to 1, when a lily is due. */
  readonly timers: { lily: number };
}

export function createLilyState(seed: Seed): LilyState {
  return {
    lilies: createColumns(lilyLayout),
    lilyGrid: new Grid(),
    random: createStreams(seed, ['lilies']),
    lastId: { lily: 0 },
    timers: { lily: 0 },
  };
}
