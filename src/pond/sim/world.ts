import { Random, type Seed } from '../../core/random';
import { TICKS_PER_SECOND } from '../../core/tick';
import type { CustomRule } from './api/define-rule';
import type { Rock } from './api/types';
import type { Rules } from './config/rules.generated';
import { duckLayout } from './ducks/layout';
import type { Ducks } from './ducks/layout';
import type { Line } from './ducks/lines';
import { Shore } from './habitat/shore';
import { Terrain, type Obstacle } from './habitat/terrain';
import type { Koi, Pellet } from './koi/koi';
import { lilyLayout } from './lilies/layout';
import type { Lilies } from './lilies/layout';
import { addRow, createColumns } from './storage/columns';
import { EVENT_KINDS, eventLayout } from './storage/events';
import type { EventKind, Events } from './storage/events';
import { Grid } from './storage/grid';

/** The whole state of one run. Rules change it in place. */
export interface World {
  tick: number;
  /** The seed that this run began with; `rules.seed` may already hold the next. */
  readonly seed: Seed;
  /** The area that the pond keeps while it takes the shape of its box. */
  readonly area: number;
  rules: Readonly<Rules>;
  readonly customRules: readonly CustomRule[];
  /** One stream a subsystem, so that a change in one leaves the others' luck alone. */
  readonly random: Readonly<Record<string, Random>>;

  /** Replaced, never changed, as are the rocks, so that the scene can tell by identity. */
  shore: Shore;
  rocks: readonly Rock[];
  addedRockIds: number[];
  obstacles: readonly Obstacle[];
  terrain: Terrain;

  readonly ducks: Ducks;
  readonly lilies: Lilies;
  /** One for each chief. */
  readonly lines: Line[];
  readonly fish: Koi[];
  /** Oldest first. */
  readonly food: Pellet[];

  readonly lastId: { duck: number; lily: number; rock: number; fish: number; food: number };
  readonly totals: { births: number; deaths: number; meals: number };
  /** `birth` and `lily` count up to 1, when one is due. Nobody joins a line before tick `regroup`. */
  readonly timers: { birth: number; lily: number; regroup: number };

  /** The rest is scratch: not saved, and never carried from one tick's result into the next. */
  readonly events: Events;
  readonly duckGrid: Grid;
  readonly lilyGrid: Grid;
  scratchRows: Int32Array;
}

const STREAMS = ['ducks', 'lilies', 'chiefs', 'genes', 'fish'];

export function createShore(rules: Rules, seed: Seed): Shore {
  return new Shore(rules.pondWidth, rules.pondHeight, rules.shore === 'natural', seed);
}

/** Open water with nothing in it. */
export function createEmptyWorld(
  rules: Readonly<Rules>,
  seed: Seed,
  area: number,
  customRules: readonly CustomRule[],
): World {
  const shore = createShore(rules, seed);
  const streams = [...STREAMS, ...customRules.map(streamOf)];
  return {
    tick: 0,
    seed,
    area,
    rules,
    customRules,
    random: Object.fromEntries(streams.map((name) => [name, new Random(seed, name)])),
    shore,
    rocks: [],
    addedRockIds: [],
    obstacles: [],
    terrain: new Terrain(shore, [], []),
    ducks: createColumns(duckLayout),
    lilies: createColumns(lilyLayout),
    lines: [],
    fish: [],
    food: [],
    lastId: { duck: 0, lily: 0, rock: 0, fish: 0, food: 0 },
    totals: { births: 0, deaths: 0, meals: 0 },
    timers: { birth: 0, lily: 0, regroup: 0 },
    events: createColumns(eventLayout),
    duckGrid: new Grid(),
    lilyGrid: new Grid(),
    scratchRows: new Int32Array(16),
  };
}

export function timeOf(world: World): number {
  return world.tick / TICKS_PER_SECOND;
}

export function streamOf(rule: CustomRule): string {
  return `rule ${rule.name}`;
}

/** Working room for this many row numbers. Only one rule may use it at a time. */
export function borrowRows(world: World, count: number): Int32Array {
  if (world.scratchRows.length < count) world.scratchRows = new Int32Array(count + (count >> 2));
  return world.scratchRows;
}

/** Notes an event and returns its row in `world.events`, whose place the caller fills in. */
export function noteEvent({ events }: World, kind: EventKind, id: number): number {
  const row = addRow(events, eventLayout);
  events.kind[row] = EVENT_KINDS.indexOf(kind);
  events.id[row] = id;
  events.size[row] = events.headingY[row] = 0;
  events.headingX[row] = 1;
  return row;
}
