// What each species writes and reads its part of a save with.
import { magnitude } from '../../../core/maths';
import { mapValues } from '../../../core/options';
import type { Seed } from '../../../core/random';
import type { Thing } from '../api/types';
import {
  checkFields,
  checkList,
  checkNumber,
  checkRecord,
  checkWhole,
  refuse,
  type Range,
} from '../config/check';
import { resolveRules } from '../config/resolve-rules';
import type { Shore } from '../habitat/shore';
import type { Columns, Layout } from '../storage/columns';

/** A save, or a part of one. On the way in, nothing in it has been checked. */
export type Saved = Record<string, unknown>;

export const MAX_INT32 = 0x7fffffff;

/** Where a save keeps one kind of thing, and what a load accepts of it. Ids must rise, and places lie in the pond. */
interface SavedList<Ranges> {
  readonly key: string;
  readonly maxCount: number;
  readonly lastId: number;
  readonly shore: Shore;
  readonly ranges: Ranges;
}

/** Also turns -0, which JSON cannot carry, into 0. Too slow for columns. */
export function copyAsJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

export function saveColumns<Fields extends Layout>(
  table: Columns<Fields>,
  layout: Fields,
): Record<string, number[]> {
  // Adding 0 turns -0, which JSON cannot carry, into 0.
  return mapValues(layout as Layout, (_, name) =>
    Array.from({ length: table.count }, (_, row) => table[name][row] + 0),
  );
}

/** Fills a table from what `saveColumns` wrote. A field with no range takes any number that its column holds. */
export function restoreColumns<Fields extends Layout>(
  table: Columns<Fields>,
  layout: Fields,
  saved: Saved,
  { key, maxCount, lastId, shore, ranges: own }: SavedList<Partial<Record<keyof Fields, Range>>>,
): void {
  const ranges: Record<string, Range | undefined> = {
    id: [1, lastId],
    x: [0, shore.width],
    y: [0, shore.height],
    ...own,
  };
  const source = checkRecord(key, saved[key]);
  const count = checkList(`${key}.id`, source.id, maxCount).length;
  for (const field in layout) {
    const name = `${key}.${field}`;
    const values = checkList(name, source[field], count);
    const [low, high] = ranges[field] ?? [-MAX_INT32, MAX_INT32];
    const column = new layout[field](count);
    for (let row = 0; row < count; row++) {
      column[row] = checkNumber(name, values[row], field === 'id' && row ? column[row - 1] + 1 : low, high);
      if (column[row] !== values[row]) refuse(name, 'a whole number that fits', values[row]);
    }
    Object.assign(table, { [field]: column, count });
  }
}

/** Reads a list of objects: the id and place of each, and the fields that have a range. */
export function readThings<Field extends string>(
  saved: Saved,
  { key, maxCount, lastId, shore, ranges }: SavedList<Record<Field, Range>>,
): (Thing & Record<Field, number>)[] {
  let id = 0;
  return checkList(key, saved[key], maxCount).map((item) => {
    const thing = checkFields<Field | keyof Thing>(key, item, {
      id: [id + 1, lastId, checkWhole],
      x: [0, shore.width],
      y: [0, shore.height],
      ...ranges,
    } as Record<Field | keyof Thing, Range>);
    id = thing.id;
    return thing;
  });
}

export function checkSeed(saved: Saved): Seed {
  return resolveRules({ seed: (saved.seed ?? null) as Seed }).seed;
}

export function checkDirection(name: string, x: number, y: number): void {
  checkNumber(`The length of ${name}`, magnitude(x, y), 0.99, 1.01);
}
