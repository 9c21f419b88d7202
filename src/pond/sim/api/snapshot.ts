import { ALL_SPECIES } from '../all-species';
import { timeOf, type World } from '../world';
import type { PondSnapshot, PondStats } from './types';

// The placeholders in these two keep the keys in their released order, for programs that print them as columns.

export function statsOf(world: World): PondStats {
  const common = { time: timeOf(world), ducks: 0, lilies: 0, fish: 0 };
  return Object.assign(common, ...ALL_SPECIES.map((species) => species.stats(world)));
}

export function snapshotOf(world: World): PondSnapshot {
  const common = {
    time: timeOf(world),
    ducks: [],
    lilies: [],
    rocks: world.rocks.map((rock) => ({ ...rock })),
  };
  return Object.assign(common, ...ALL_SPECIES.map((species) => species.snapshot(world)));
}
