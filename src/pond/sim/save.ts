import { duckLayout, lilyLayout } from './layouts';
import type { Columns, Layout } from './columns';
import { saveFish } from './fish/saved';
import { ENGINE_VERSION } from './step';
import type { RuleChanges, SavedPond } from './types';
import type { World } from './world';

export const SAVE_VERSION = 1;

/** What a save holds, and a load gives back. */
export interface Run {
  readonly world: World;
  readonly given: RuleChanges;
  readonly aspect: number;
}

/** The format is described in docs/simulation.md. */
export function save({ world, given, aspect }: Run): SavedPond {
  const { tick, seed, area, rocks, addedRockIds, obstacles, lastId, totals, timers } = world;
  const state = { given, aspect, tick, seed, area, rocks, addedRockIds, obstacles, lastId, totals, timers };
  const saved = {
    format: 'duck-pond' as const,
    version: SAVE_VERSION,
    engine: ENGINE_VERSION,
    customRules: world.customRules.map((rule) => rule.name),
    ...JSON.parse(JSON.stringify(state)),
    random: Object.fromEntries(Object.entries(world.random).map(([name, { state }]) => [name, [...state]])),
    ducks: saveColumns(world.ducks, duckLayout),
    lilies: saveColumns(world.lilies, lilyLayout),
    ...saveFish(world),
    lines: world.lines.map(({ trail, members, ...rest }) => ({
      ...rest,
      members: [...members],
      trail: { spacing: trail.spacing, first: trail.first, crumbs: trail.crumbs() },
    })),
  };
  return saved;
}

function saveColumns<Fields extends Layout>(
  table: Columns<Fields>,
  layout: Fields,
): Record<string, number[]> {
  // Adding 0 turns -0, which JSON cannot carry, into 0.
  const list = (name: string): number[] =>
    Array.from({ length: table.count }, (_, row) => table[name][row] + 0);
  return Object.fromEntries(Object.keys(layout).map((name) => [name, list(name)]));
}
