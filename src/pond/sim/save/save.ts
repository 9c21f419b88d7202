import { mapValues } from '../../../core/options';
import type { RuleChanges, SavedPond } from '../api/types';
import { duckLayout } from '../ducks/layout';
import { KOI_RANGES } from '../koi/saved';
import { lilyLayout } from '../lilies/layout';
import { ENGINE_VERSION } from '../step';
import type { Columns, Layout } from '../storage/columns';
import type { World } from '../world';

export const SAVE_VERSION = 1;

/** What a save holds, and a load gives back. */
export interface Run {
  readonly world: World;
  readonly given: RuleChanges;
  readonly aspect: number;
}

/** The format is described in docs/simulation.md. */
export function save({ world, given, aspect }: Run): SavedPond {
  const { tick, seed, area, rocks, addedRockIds, obstacles, lastId, totals, timers, food } = world;
  const small = {
    format: 'duck-pond',
    version: SAVE_VERSION,
    engine: ENGINE_VERSION,
    customRules: world.customRules.map((rule) => rule.name),
    ...{ given, aspect, tick, seed, area, rocks, addedRockIds, obstacles, lastId, totals, timers, food },
    random: mapValues(world.random, ({ state }) => [...state]),
    fish: world.fish.map((koi) => ({
      ...mapValues({ id: 0, x: 0, y: 0, ...KOI_RANGES }, (_, name) => koi[name]),
      curl: [...koi.curl],
    })),
    lines: world.lines.map(({ trail, ...rest }) => ({
      ...rest,
      trail: { spacing: trail.spacing, first: trail.first, crumbs: trail.crumbs() },
    })),
  };
  // Passing through JSON copies it, and turns -0 into 0. That would be slow for the columns.
  return {
    ...JSON.parse(JSON.stringify(small)),
    ducks: saveColumns(world.ducks, duckLayout),
    lilies: saveColumns(world.lilies, lilyLayout),
  };
}

function saveColumns<Fields extends Layout>(
  table: Columns<Fields>,
  layout: Fields,
): Record<string, number[]> {
  // Adding 0 turns -0, which JSON cannot carry, into 0.
  return mapValues(layout as Layout, (_, name) =>
    Array.from({ length: table.count }, (_, row) => table[name][row] + 0),
  );
}
