import { magnitude } from '../../../core/maths';
import { mapValues } from '../../../core/options';
import type { Seed } from '../../../core/random';
import type { CustomRule } from '../api/define-rule';
import type { Thing } from '../api/types';
import {
  MAX_COUNT,
  checkFields,
  checkList,
  checkNumber,
  checkObstacles,
  checkRecord,
  checkWhole,
  refuse,
  type Range,
} from '../config/check';
import {
  MAX_DUCK_SPEED,
  MAX_SIZE,
  MAX_DUCKS,
  MAX_FISH,
  MAX_FOOD,
  MAX_LILIES,
  MAX_ASPECT,
  MAX_ROCKS,
} from '../config/limits';
import { resolveRules } from '../config/resolve-rules';
import { CHIEF, FREE, IN_LINE, JOINING, duckLayout } from '../ducks/layout';
import { Trail } from '../ducks/trail';
import { rulesInForce } from '../habitat/reshape';
import { Terrain } from '../habitat/terrain';
import { bendBody } from '../koi/body';
import { Koi, MAX_DOTS } from '../koi/koi';
import { KOI_RANGES } from '../koi/saved';
import { lilyLayout } from '../lilies/layout';
import type { Columns, Layout } from '../storage/columns';
import { createEmptyWorld, type World } from '../world';
import type { Run } from './save';

const LAST_ID = 0x7fffffff;
const MAX_CRUMBS = 1e8;

type Saved = Record<string, unknown>;

/** Reads every field of a save, and refuses any value that the rules could not go on from. */
export function restoreRun(saved: Saved, customRules: readonly CustomRule[]): Run {
  checkWhole('version', saved.version, 1);
  const given = checkRecord('given', saved.given);
  const aspect = checkNumber('aspect', saved.aspect, 1 / MAX_ASPECT, MAX_ASPECT);
  const area = checkNumber('area', saved.area, 1, MAX_COUNT);
  const { seed } = resolveRules({ seed: (saved.seed ?? null) as Seed });
  const world = createEmptyWorld(rulesInForce(given, area, aspect), seed, area, customRules);
  const restoreNumbers = (key: 'lastId' | 'totals' | 'timers', ...range: Range): unknown =>
    Object.assign(
      world[key],
      checkFields(
        key,
        saved[key],
        mapValues(world[key] as Saved, () => range),
      ),
    );

  world.tick = checkWhole('tick', saved.tick);
  restoreNumbers('lastId', 0, LAST_ID, checkWhole);
  restoreNumbers('totals', 0, MAX_COUNT, checkWhole);
  restoreNumbers('timers', -1, MAX_COUNT);
  for (const [name, { state }] of Object.entries(world.random)) {
    const words = checkList(`random.${name}`, checkRecord('random', saved.random)[name], 4);
    for (let i = 0; i < 4; i++) state[i] = checkWhole(`random.${name}`, words[i], -LAST_ID - 1, LAST_ID);
    if (!state.some(Boolean)) refuse(`random.${name}`, 'more than zeros', 0);
  }

  restoreThings(world, saved);
  restoreCreatures(world, saved);
  restoreLines(world, saved);
  return { world, given: JSON.parse(JSON.stringify(given)), aspect };
}

function checkDirection(name: string, x: number, y: number): void {
  checkNumber(`The length of ${name}`, magnitude(x, y), 0.99, 1.01);
}

/** Rocks, food and koi: lists of objects, in order of id. */
function restoreThings(world: World, saved: Saved): void {
  const { shore, tick, lastId } = world;
  const read = <Field extends string>(
    key: string,
    most: number,
    newest: number,
    ranges: Record<Field, Range>,
  ): (Thing & Record<Field, number>)[] => {
    let id = 0;
    return checkList(key, saved[key], most).map((item) => {
      const thing = checkFields<Field | keyof Thing>(key, item, {
        id: [id + 1, newest, checkWhole],
        x: [0, shore.width],
        y: [0, shore.height],
        ...ranges,
      } as Record<Field | keyof Thing, Range>);
      id = thing.id;
      return thing;
    });
  };
  world.rocks = read('rocks', MAX_ROCKS, lastId.rock, { size: [0, MAX_SIZE * 2] });
  world.addedRockIds = checkList('addedRockIds', saved.addedRockIds, MAX_ROCKS).map((id) =>
    checkWhole('addedRockIds', id),
  );
  world.obstacles = checkObstacles(saved.obstacles);
  world.terrain = new Terrain(world.shore, world.rocks, world.obstacles);
  world.food.push(...read('food', MAX_FOOD, lastId.food, { droppedAt: [0, tick, checkWhole] }));
  read('fish', MAX_FISH, lastId.fish, KOI_RANGES).forEach((numbers, i) => {
    const koi: Koi = Object.assign(new Koi(), numbers);
    const curl = checkList('fish.curl', (saved.fish as Saved[])[i].curl, MAX_DOTS);
    for (let dot = 0; dot < MAX_DOTS; dot++) koi.curl[dot] = checkNumber('fish.curl', curl[dot], -4, 4);
    checkDirection('a heading', koi.headingX, koi.headingY);
    bendBody(koi);
    world.fish.push(koi);
  });
}

/** Ducks and lilies: a list a field, in order of id. */
function restoreCreatures({ ducks, lilies, shore, tick, lastId }: World, saved: Saved): void {
  const read = <Fields extends Layout>(
    key: string,
    most: number,
    newest: number,
    table: Columns<Fields> & { id: Int32Array },
    layout: Fields,
    own?: Partial<Record<keyof Fields, Range>>,
  ): void => {
    const ranges: Record<string, Range | undefined> = {
      id: [1, newest],
      x: [0, shore.width],
      y: [0, shore.height],
      bornAt: [0, tick],
      ...own,
    };
    const source = checkRecord(key, saved[key]);
    const count = checkList(`${key}.id`, source.id, most).length;
    for (const field in layout) {
      const name = `${key}.${field}`;
      const values = checkList(name, source[field], count);
      const [low, high] = ranges[field] ?? [-LAST_ID, LAST_ID];
      const column = new layout[field](count);
      for (let row = 0; row < count; row++) {
        column[row] = checkNumber(name, values[row], field === 'id' && row ? column[row - 1] + 1 : low, high);
        if (column[row] !== values[row]) refuse(name, 'a whole number that fits', values[row]);
      }
      Object.assign(table, { [field]: column, count });
    }
  };
  read('lilies', MAX_LILIES, lastId.lily, lilies, lilyLayout);
  read('ducks', MAX_DUCKS, lastId.duck, ducks, duckLayout, {
    size: [0, MAX_SIZE],
    speed: [0, MAX_DUCK_SPEED],
    pace: [0, MAX_DUCK_SPEED * 10],
    openWater: [undefined, shore.width + shore.height],
    goalDistance: [0],
    progress: [-MAX_COUNT, MAX_COUNT],
    fedAt: [0, tick],
    role: [FREE, IN_LINE],
  });
  for (let row = 0; row < ducks.count; row++) {
    checkDirection('a heading', ducks.headingX[row], ducks.headingY[row]);
    checkDirection('a course', ducks.courseX[row], ducks.courseY[row]);
  }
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
    const line = checkRecord('lines', item);
    world.lines.push({
      chief: place('chief', line.chief, CHIEF),
      members: checkList('members', line.members, ducks.count).map((row) =>
        place('members', row, JOINING, IN_LINE),
      ),
      trail: restoreTrail(world, checkRecord('trail', line.trail)),
      ...checkFields('lines', line, {
        bend: [-1, 1],
        plannedBend: [-1, 1],
        whim: [-1, 1],
        whistle: [-1, 1000],
      }),
    });
  }
  const stray = placed.findIndex((times, row) => times === 0 && ducks.role[row] !== FREE);
  if (stray >= 0) refuse('The role of a duck in no line', `${FREE}`, ducks.role[stray]);
}

function restoreTrail({ shore }: World, saved: Saved): Trail {
  const { spacing, first } = checkFields('trail', saved, { spacing: [1, 20], first: [0, 1e14, checkWhole] });
  const trail = new Trail(spacing);
  const far = shore.width + shore.height + 10_000;
  const crumbs = checkList('crumbs', saved.crumbs, MAX_CRUMBS).map((at) =>
    checkNumber('crumbs', at, -far, far),
  );
  checkWhole('The number of crumbs', crumbs.length / 2, 2);
  for (let i = 2; i < crumbs.length; i += 2) {
    const stride = magnitude(crumbs[i] - crumbs[i - 2], crumbs[i + 1] - crumbs[i - 1]);
    checkNumber('The stride between crumbs', stride, spacing * 0.99, spacing * 1.01);
  }
  trail.lay(crumbs, first);
  return trail;
}
