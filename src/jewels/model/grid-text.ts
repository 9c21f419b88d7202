/** Reads `shape`, `ice` and `initialCells` in each form that people write them. */
import { isRecord, showValue } from '../../core/options';
import { JewelsError } from './error';
import { isRow, splitCellRow, splitShapeRow, splitText } from './grid-rows';
import { MAX_SIDE, MAX_KINDS } from './rule-table';
import type { Special } from './types';

/** In `initialCells`, a place that takes any jewel. */
export const ANY_KIND = -1;

/** Room for the largest board as indented JSON. Longer text is refused unread, as it is read at every render. */
const MAX_TEXT = 200_000;

const SPECIAL_LETTERS: Record<string, Special> = { h: 'row', v: 'column', b: 'blast', c: 'color' };

export interface Table<Value> {
  /** Left out for a flat list, which has no size of its own. */
  readonly size?: { readonly columns: number; readonly rows: number };
  readonly values: readonly Value[];
}

/** True for a cell and false for a hole. */
export function readShape(given: unknown): Table<boolean> | undefined {
  return readTable('shape', given, splitShapeRow, '# for a cell and . for a hole', readMaskMark);
}

function readMaskMark(mark: unknown): boolean | undefined {
  if (typeof mark === 'object') return undefined;
  if (/^([#x1]|true)$/i.test(String(mark))) return true;
  return /^([._0]|false)$/.test(String(mark)) ? false : undefined;
}

/** The layers at each place. */
export function readIce(given: unknown): Table<number> | undefined {
  return readTable('ice', given, splitShapeRow, 'a digit for the layers and . for none', (mark) => {
    if (typeof mark === 'object') return undefined;
    if (/^\d$/.test(String(mark))) return Number(mark);
    const isIced = readMaskMark(mark);
    return isIced === undefined ? undefined : Number(isIced);
  });
}

/** `kind` is an image index or `ANY_KIND`. Null is a hole. */
export function readInitialCells(
  given: unknown,
): Table<{ kind: number; special?: Special } | null> | undefined {
  const allowed = `image indexes from 0 to ${MAX_KINDS - 1}, . for a hole and ? for any jewel`;
  return readTable('initialCells', given, splitCellRow, allowed, (mark) => {
    if (mark === null || mark === '.' || mark === '_') return null;
    if (mark === '?') return { kind: ANY_KIND };
    const index = isRecord(mark) ? mark.imageIndex : mark;
    const [, kind, letter] = (typeof index !== 'object' && /^(\d+)([hvbc])?$/.exec(String(index))) || [];
    return Number(kind) < MAX_KINDS ? { kind: Number(kind), special: SPECIAL_LETTERS[letter] } : undefined;
  });
}

/** Of text, or of all the rows of a list that are text. */
function lengthOfText(given: unknown): number {
  const rows: unknown[] = Array.isArray(given) ? given : [given];
  return rows.reduce<number>((sum, row) => sum + (typeof row === 'string' ? row.length : 0), 0);
}

function readTable<Value>(
  name: string,
  given: unknown,
  splitRow: (row: string) => string[],
  allowed: string,
  readMark: (mark: unknown) => Value | undefined,
): Table<Value> | undefined {
  const refuse = (problem: string, code?: 'tooLarge'): never => {
    throw new JewelsError(`${name} ${problem}.`, [name], { code });
  };
  const read = (mark: unknown): Value => {
    const value = readMark(mark);
    return value === undefined ? refuse(`takes ${allowed}, but has ${showValue(mark)}`) : value;
  };
  const tooLarge = `is larger than ${MAX_SIDE} × ${MAX_SIDE}`;

  if (given === undefined || given === null) return undefined;
  if (lengthOfText(given) > MAX_TEXT) refuse(`is longer than ${MAX_TEXT} characters`, 'tooLarge');
  const list = typeof given === 'string' ? splitText(given) : given;
  if (!Array.isArray(list)) return refuse(`must be text or a list of rows, but got ${showValue(given)}`);
  if (list.length === 0) return undefined;
  if (list.length > MAX_SIDE * MAX_SIDE) refuse(tooLarge);
  if (!list.every(isRow)) {
    return { values: Array.from(list, read) };
  }

  const rows = Array.from(list, (row: string | unknown[] = []) =>
    typeof row === 'string' ? splitRow(row.trim()) : row,
  );
  const columns = rows[0].length;
  if (columns > MAX_SIDE || rows.length > MAX_SIDE) refuse(tooLarge);
  const odd = rows.findIndex((row) => row.length !== columns);
  if (odd >= 0) {
    refuse(
      `needs rows of one length, but row 1 has ${columns} places and row ${odd + 1} has ${rows[odd].length}`,
    );
  }
  return { size: { columns, rows: rows.length }, values: rows.flatMap((row) => Array.from(row, read)) };
}
