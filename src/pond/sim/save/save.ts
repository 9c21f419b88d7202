import { mapValues } from '../../../core/options';
import { ALL_SPECIES } from '../all-species';
import type { RuleChanges, SavedPond } from '../api/types';
import { MAX_COUNT } from '../config/check';
import { ENGINE_VERSION } from '../step';
import type { World } from '../world';
import { copyAsJson } from './fields';
import { SAVE_VERSION } from './migrations';

/** What a save holds, and a load gives back. */
export interface Run {
  readonly world: World;
  readonly given: RuleChanges;
  readonly aspect: number;
}

/** The format is described in docs/simulation.md. */
export function save({ world, given, aspect }: Run): SavedPond {
  const { tick, seed, area, rocks, addedRockIds, removedRocks, obstacles, floats, lastId, timers } = world;
  const totals = mapValues(world.totals, (total) => Math.min(total, MAX_COUNT));
  const common = copyAsJson({
    format: 'duck-pond',
    version: SAVE_VERSION,
    engine: ENGINE_VERSION,
    customRules: world.customRules.map((rule) => rule.name),
    ...{ given, aspect, tick, seed, area, rocks, addedRockIds, obstacles, lastId, totals, timers },
    ...(world.pointer && { pointer: world.pointer }),
    ...(removedRocks.length > 0 && { removedRocks }),
    ...(floats.length > 0 && { floats }),
    ...(world.customRules.length > 0 && { ruleStates: world.ruleStates, traits: [...world.traits] }),
    random: mapValues(world.random, ({ state }) => [...state]),
  });
  return Object.assign(common, ...ALL_SPECIES.map((species) => species.save(world)));
}
