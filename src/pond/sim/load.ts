import { magnitude } from '../../core/maths';
import { findProblem, isRecord, showValue } from '../../core/options';
import type { Seed } from '../../core/random';
import { FARTHEST, checkList, checkNumber, checkRecord, checkWhole, refuse } from './check';
import type { Columns, Layout } from './columns';
import type { CustomRule } from './define-rule';
import { restoreFish } from './fish/saved';
import { MOST_OBLONG, checkObstacles } from './inputs';
import { CHIEF, FREE, IN_LINE, JOINING, duckLayout, lilyLayout } from './layouts';
import type { Line } from './lines';
import { PondError } from './pond-error';
import { rulesInForce } from './reshape';
import { FASTEST_DUCK, LARGEST_THING, MOST_DUCKS, MOST_LILIES, MOST_ROCKS } from './limits';
import { ruleLimits } from './rules.generated';
import { SAVE_VERSION, type Run } from './save';
import { Terrain } from './terrain';
import { Trail } from './trail';
import { createEmptyWorld, type World } from './world';

export const LONGEST_SAVE = 100_000_000;
const LAST_ID = 0x7fffffff;

type Saved = Record<string, unknown>;
type Range = readonly [low: number, high: number];

/** Builds a new run from a save, checking all of it, so that a refusal costs the caller nothing. */
export function restore(input: unknown, available: readonly CustomRule[]): Run {
  const saved = typeof input === 'string' ? parse(input) : input;
  if (!isRecord(saved) || saved.format !== 'duck-pond') {
    throw new PondError('This is not a saved pond: it lacks "format": "duck-pond".');
  }
  if (typeof saved.version === 'number' && saved.version > SAVE_VERSION) {
    throw new PondError(
      `This pond was saved in format ${saved.version} by a newer duck-pond. This one reads up to format ${SAVE_VERSION}; update it.`,
    );
  }
  const names = Array.isArray(saved.customRules) ? saved.customRules.slice(0, 100) : [];
  const missing = names.filter((name) => !available.some((rule) => rule.name === name));
  if (missing.length > 0) {
    throw new PondError(
      `This pond needs custom rules that are absent: ${missing.map(showValue).join(', ')}.`,
    );
  }
  try {
    return restoreRun(
      saved,
      [...new Set(names)].flatMap((name) => available.filter((rule) => rule.name === name)),
    );
  } catch (error) {
    if (!(error instanceof PondError)) throw error;
    throw new PondError(`This saved pond is damaged: ${error.message}`, error.rules);
  }
}

function parse(text: string): unknown {
  if (text.length > LONGEST_SAVE) throw new PondError('This saved pond is larger than the limit of 100 MB.');
  // Trimming also drops a byte-order mark.
  const trimmed = text.trim();
  try {
    return JSON.parse(trimmed);
  } catch (cause) {
    const reason = !trimmed
      ? 'is empty'
      : trimmed.includes('\0')
        ? 'was saved as UTF-16 but read as UTF-8'
        : trimmed.startsWith('{')
          ? 'is cut off or damaged'
          : 'is not JSON';
    throw new PondError(`The text of this saved pond ${reason}.`, [], { cause });
  }
}

function restoreRun(saved: Saved, customRules: readonly CustomRule[]): Run {
  checkWhole('version', saved.version, 1);
  const given = checkRecord('given', saved.given);
  const aspect = checkNumber('aspect', saved.aspect, 1 / MOST_OBLONG, MOST_OBLONG);
  const area = checkNumber('area', saved.area, 1, Number.MAX_SAFE_INTEGER);
  const seedProblem = findProblem(ruleLimits, 'seed', saved.seed);
  if (seedProblem) throw new PondError(seedProblem);
  const world = createEmptyWorld(rulesInForce(given, area, aspect), saved.seed as Seed, area, customRules);

  world.tick = checkWhole('tick', saved.tick);
  restoreNumbers('lastId', world.lastId, saved, (name, value) => checkWhole(name, value, 0, LAST_ID));
  restoreNumbers('totals', world.totals, saved, checkWhole);
  restoreNumbers('timers', world.timers, saved, (name, value) => checkNumber(name, value, -1, 1e15));
  for (const [name, { state }] of Object.entries(world.random)) {
    const words = checkList(`random.${name}`, checkRecord('random', saved.random)[name], 4);
    for (let i = 0; i < 4; i++) state[i] = checkWhole(`random.${name}`, words[i], -LAST_ID - 1, LAST_ID);
    if (!state.some(Boolean)) refuse(`random.${name}`, 'more than zeros', 0);
  }

  restoreSolids(world, saved);
  restoreCreatures(world, saved);
  restoreLines(world, saved);
  restoreFish(world, saved);
  return { world, given: JSON.parse(JSON.stringify(given)), aspect };
}

function restoreNumbers(
  key: string,
  target: Record<string, number>,
  saved: Saved,
  check: (name: string, value: unknown) => number,
): void {
  const source = checkRecord(key, saved[key]);
  for (const name in target) target[name] = check(`${key}.${name}`, source[name]);
}

function restoreSolids(world: World, saved: Saved): void {
  let lastId = 0;
  world.rocks = checkList('rocks', saved.rocks, MOST_ROCKS).map((rock) => {
    const { id, x, y, size } = checkRecord('A rock', rock);
    return {
      id: (lastId = checkWhole('A rock’s id', id, lastId + 1, world.lastId.rock)),
      x: checkNumber('A rock’s x', x, 0, world.shore.width),
      y: checkNumber('A rock’s y', y, 0, world.shore.height),
      size: checkNumber('A rock’s size', size, 0, LARGEST_THING * 2),
    };
  });
  world.addedRockIds = checkList('addedRockIds', saved.addedRockIds, MOST_ROCKS).map((id) =>
    checkWhole('An id', id),
  );
  world.obstacles = checkObstacles(saved.obstacles);
  world.terrain = new Terrain(world.shore, world.rocks, world.obstacles);
}

function restoreCreatures(world: World, saved: Saved): void {
  const { ducks, lilies, shore, tick, lastId } = world;
  const shared = { x: [0, shore.width], y: [0, shore.height], bornAt: [0, tick] } as const;
  restoreColumns('lilies', lilies, lilyLayout, saved, MOST_LILIES, { ...shared, id: [1, lastId.lily] });
  restoreColumns('ducks', ducks, duckLayout, saved, MOST_DUCKS, {
    ...shared,
    id: [1, lastId.duck],
    size: [0, LARGEST_THING],
    speed: [0, FASTEST_DUCK],
    pace: [0, FASTEST_DUCK * 10],
    openWater: [-FARTHEST, shore.width + shore.height],
    goalDistance: [0, FARTHEST],
    progress: [-1e15, 1e15],
    fedAt: [0, tick],
    role: [FREE, IN_LINE],
  });
  for (let row = 0; row < ducks.count; row++) {
    checkNumber('The length of a heading', magnitude(ducks.headingX[row], ducks.headingY[row]), 0.99, 1.01);
    checkNumber('The length of a course', magnitude(ducks.courseX[row], ducks.courseY[row]), 0.99, 1.01);
  }
}

function restoreColumns<Fields extends Layout>(
  key: string,
  table: Columns<Fields> & { id: Int32Array },
  layout: Fields,
  saved: Saved,
  most: number,
  ranges: Partial<Record<keyof Fields, Range>>,
): void {
  const source = checkRecord(key, saved[key]);
  const count = checkList(`${key}.id`, source.id, most).length;
  for (const field in layout) {
    const name = `${key}.${field}`;
    const values = checkList(name, source[field], count);
    const [low, high] = ranges[field] ?? [-LAST_ID, LAST_ID];
    const column = new layout[field](count);
    for (let row = 0; row < count; row++) {
      column[row] = checkNumber(name, values[row], low, high);
      if (column[row] !== values[row]) refuse(name, 'a whole number that fits', values[row]);
    }
    Object.assign(table, { [field]: column, count });
  }
  for (let row = 1; row < count; row++)
    checkWhole(`${key}.id`, table.id[row], table.id[row - 1] + 1, LAST_ID);
}

function restoreLines(world: World, saved: Saved): void {
  const { ducks } = world;
  const placed = new Uint8Array(ducks.count);
  const place = (name: string, value: unknown, ...roles: number[]): number => {
    const row = checkWhole(name, value, 0, ducks.count - 1);
    if (placed[row]++ > 0 || !roles.includes(ducks.role[row])) refuse(name, 'one duck of that role', row);
    return row;
  };
  for (const item of checkList('lines', saved.lines, ducks.count)) {
    const line = checkRecord('A line', item);
    const bend = (name: keyof Line): number => checkNumber(name, line[name], -1, 1);
    world.lines.push({
      chief: place('A chief', line.chief, CHIEF),
      members: checkList('members', line.members, ducks.count).map((row) =>
        place('A follower', row, JOINING, IN_LINE),
      ),
      trail: restoreTrail(world, checkRecord('A trail', line.trail)),
      bend: bend('bend'),
      plannedBend: bend('plannedBend'),
      whim: bend('whim'),
      whistle: checkNumber('whistle', line.whistle, -1, 1000),
    });
  }
  const stray = placed.findIndex((times, row) => times === 0 && ducks.role[row] !== FREE);
  if (stray >= 0) refuse('The role of a duck in no line', String(FREE), ducks.role[stray]);
}

function restoreTrail({ shore }: World, saved: Saved): Trail {
  const trail = new Trail(checkNumber('A trail’s spacing', saved.spacing, 1, 20));
  const far = shore.width + shore.height + 10_000;
  const crumbs = checkList('crumbs', saved.crumbs, LONGEST_SAVE).map((at) =>
    checkNumber('A crumb', at, -far, far),
  );
  checkWhole('The number of crumbs', crumbs.length / 2, 2);
  for (let i = 2; i < crumbs.length; i += 2) {
    const stride = magnitude(crumbs[i] - crumbs[i - 2], crumbs[i + 1] - crumbs[i - 1]);
    checkNumber('The stride between crumbs', stride, trail.spacing * 0.99, trail.spacing * 1.01);
  }
  trail.lay(crumbs, checkWhole('A trail’s first crumb', saved.first, 0, 1e14));
  return trail;
}
