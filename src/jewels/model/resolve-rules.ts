import { defaultsOf, findProblem, isRecord, showValue } from '../../core/options';
import type { Seed } from '../../core/random';
import { JewelsError } from './error';
import { ANY_KIND, readInitialCells, readShape, type Table } from './grid-text';
import { ruleTable } from './rule-table';
import { EMPTY, findGroups, findRoomForMove } from './runs';
import type { GameRules, LimitRules, ScoreRules } from './types';

export interface Rules extends Required<ScoreRules>, Required<LimitRules> {
  seed: Seed;
  columns: number;
  rows: number;
  kinds: number;
  /** Row by row: true for a cell, false for a hole. */
  open: readonly boolean[];
  /** The kinds that `initialCells` fixes, with `EMPTY` elsewhere. */
  level?: readonly number[];
}

const defaults = defaultsOf<Omit<Rules, 'open' | 'level'>>(ruleTable);

/** Checks the given rules and fills in the rest. Throws a `JewelsError` that blames the rules at fault. */
export function resolveRules(options: GameRules): Rules {
  if (!isRecord(options as unknown)) {
    throw new JewelsError(`The options must be an object, but got ${showValue(options)}.`);
  }
  const { shape: givenShape, initialCells, ...rest } = options;
  const given = Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined));
  for (const [name, value] of Object.entries(given)) {
    const problem = findProblem(ruleTable, name, value);
    if (problem) throw new JewelsError(problem, [name]);
  }
  const shape = readShape(givenShape);
  const cells = readInitialCells(initialCells);
  const rules = { ...defaults, ...cells?.size, ...shape?.size, ...given };
  const sizedBy = ['columns', 'rows'].filter((name) => name in given);
  checkSize('shape', shape, rules, sizedBy);
  checkSize('initialCells', cells, rules, shape?.size ? ['shape'] : sizedBy);

  const open =
    shape?.values ??
    cells?.values.map((cell) => cell !== null) ??
    new Array<boolean>(rules.columns * rules.rows).fill(true);
  if (!findRoomForMove(rules.columns, open)) {
    const blamed = shape ? ['shape'] : cells ? ['initialCells'] : sizedBy;
    throw new JewelsError(
      `The board given by ${blamed.join(' and ')} allows no move: it needs three cells in a line and a fourth beside one of them.`,
      blamed,
    );
  }
  if (!cells) return { ...rules, open };

  const level = cells.values.map((cell, place) => {
    if (cell === null && open[place]) {
      const where = describePlace(place, rules.columns);
      throw new JewelsError(`initialCells has a hole at ${where}, where shape has a cell.`, ['initialCells']);
    }
    return cell === null || cell === ANY_KIND || !open[place] ? EMPTY : cell;
  });
  const needed = Math.max(...level) + 1;
  if (needed > rules.kinds && 'kinds' in given) {
    const message = `initialCells has image index ${needed - 1}, but kinds is ${rules.kinds}.`;
    throw new JewelsError(message, ['kinds', 'initialCells']);
  }
  return { ...rules, kinds: Math.max(rules.kinds, needed), open, level };
}

/** As `resolveRules`, and a game may not start on a match, which would score before the first move. */
export function resolveGameRules(options: GameRules): Rules {
  const rules = resolveRules(options);
  const [match] = rules.level ? findGroups({ columns: rules.columns, kinds: [...rules.level] }) : [];
  if (!match) return rules;
  const where = describePlace(match[0], rules.columns);
  throw new JewelsError(`initialCells already has a match, at ${where}.`, ['initialCells']);
}

/** Drops whatever is refused, for components, which never throw into their host. */
export function forgiveRules(options: GameRules): { given: GameRules; errors: JewelsError[] } {
  const given: Record<string, unknown> = { ...options };
  const errors: JewelsError[] = [];
  for (;;) {
    try {
      resolveGameRules(given);
      return { given, errors };
    } catch (error) {
      if (!(error instanceof JewelsError) || error.rules.length === 0) throw error;
      errors.push(error);
      // Of two rules that contradict each other, the first named gives way.
      delete given[error.rules[0]];
    }
  }
}

function checkSize(
  name: string,
  table: Table<unknown> | undefined,
  board: { columns: number; rows: number },
  sizedBy: string[],
): void {
  if (!table) return;
  const { size, values } = table;
  const side = (['columns', 'rows'] as const).find((which) => size && size[which] !== board[which]);
  if (size && side && sizedBy.includes(side)) {
    throw new JewelsError(`${name} has ${size[side]} ${side}, but ${side} is ${board[side]}.`, [side, name]);
  }
  if (side || values.length !== board.columns * board.rows) {
    const has = size ? `is ${size.columns} × ${size.rows}` : `has ${values.length} cells`;
    const source = sizedBy.length > 0 ? ` given by ${sizedBy.join(' and ')}` : '';
    throw new JewelsError(`${name} ${has}, but the board${source} is ${board.columns} × ${board.rows}.`, [
      name,
    ]);
  }
}

export function describePlace(place: number, columns: number): string {
  return `x ${place % columns}, y ${Math.floor(place / columns)}`;
}
