import { TICKS_PER_SECOND } from '../../core/tick';
import { ALL_SPECIES } from '../../pond/sim/all-species';
import type { Engine } from '../../pond/sim/api/engine';
import type { CustomRule, SavedPond } from '../../pond/sim/api/types';
import { restore } from '../../pond/sim/save/load';
import { save } from '../../pond/sim/save/save';
import { LabError } from './lab-error';
import type { Twin } from './record';
import { Thinned } from './thinned';

/** A moment to go back to. */
export interface Checkpoint {
  readonly tick: number;
  /** How many inputs had been applied. */
  readonly applied: number;
  readonly ponds: readonly SavedPond[];
  /** Creatures in it, of every species. */
  readonly things: number;
}

export const MAX_CHECKPOINTS = 128;
/** A checkpoint of more things than this counts as several. */
const THINGS_IN_A_CHECKPOINT = 1000;

export function createCheckpoints(): Thinned<Checkpoint> {
  return new Thinned(10 * TICKS_PER_SECOND, MAX_CHECKPOINTS, ({ things }) =>
    Math.max(1, things / THINGS_IN_A_CHECKPOINT),
  );
}

export function takeCheckpoint(engines: readonly Engine[], applied: number): Checkpoint {
  return { tick: engines[0].world.tick, applied, ponds: engines.map(save), things: thingsIn(engines) };
}

/** From saves that may have come from outside. Throws unless there is one for each pond, and all of one tick. */
export function readCheckpoint(
  ponds: readonly SavedPond[],
  twin: Twin | null,
  applied: number,
  customRules: readonly CustomRule[],
): Checkpoint {
  const restored = ponds.map((saved) => restore(saved, customRules));
  const tick = restored[0]?.world.tick;
  if (ponds.length !== (twin ? 2 : 1) || restored.some(({ world }) => world.tick !== tick)) {
    throw new LabError('damaged', 'Its twin ponds do not agree.');
  }
  return { tick, applied, ponds, things: thingsIn(restored) };
}

function thingsIn(ponds: readonly Pick<Engine, 'world'>[]): number {
  return ponds
    .flatMap(({ world }) => ALL_SPECIES.map((species) => species.count(world)))
    .reduce((sum, count) => sum + count, 0);
}
