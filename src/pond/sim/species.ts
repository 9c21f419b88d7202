import type { Seed } from '../../core/random';
import type { PondSnapshot, PondStats } from './api/types';
import type { Rules } from './config/rules.generated';
import type { Saved } from './save/fields';
import type { World } from './world';

/** Whether a change of the solids concerns a body of this radius at this place. */
export type Affected = (x: number, y: number, radius: number) => boolean;

/** All that the rest of the simulation asks of a species, but for its behaviours, which `step` calls by name. */
export interface Species {
  /**
   * Its fields of a world with nothing in it. What it puts under `random`, `lastId`, `totals` and `timers` is
   * pooled with the other species', and is saved and checked for it.
   */
  createState(seed: Seed): object;
  /** Adds the first of its kind, once the rocks are laid. */
  populate(world: World): void;
  count(world: World): number;

  /** Brings what is there under new rules, before or after the shore and the rocks have followed them. */
  retuneBeforeHabitat?(world: World, before: Rules): void;
  retuneAfterHabitat?(world: World, before: Rules): void;
  /** Multiplies its places, as the pond's sides change. `settle` follows. */
  stretch(world: World, byX: number, byY: number): void;
  /** After the solids have changed, moves whatever they now cover to the nearest water, if it is affected. */
  settle(world: World, isAffected: Affected): void;

  /** Its fields of a save: JSON-safe, and sharing nothing with the world. */
  save(world: World): Saved;
  /** Reads those fields into an empty world, and refuses any value that it could not go on from. */
  restore(world: World, saved: Saved): void;
  stats(world: World): Partial<PondStats>;
  snapshot(world: World): Partial<PondSnapshot>;
}
