import { isRecord, showValue } from '../../core/options';
import { Random } from '../../core/random';
import { completeLevel, deal, rearrange } from './deal';
import { JewelsError } from './error';
import { describePlace, resolveRules } from './resolve-rules';
import { EMPTY, findGroups, findSwaps, runsThrough } from './runs';
import { isMove, planSwap, type SpecialBoard } from './specials';
import type { GridCell, GridOptions, Move, Position, Special } from './types';

export function areNeighbours(a: Position, b: Position): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
}

/** Not on the cells, where any name may be the user's own. */
const specials = new WeakMap<GridCell, Special>();

export function makeSpecial(cell: GridCell, special: Special): void {
  specials.set(cell, special);
}

/** Read afresh each time, because users may change a cell's `imageIndex`. */
export function boardOf<T extends GridCell>(grid: GridModel<T>): SpecialBoard {
  const cells = grid.getCells();
  return {
    columns: grid.columns,
    kinds: cells.map((cell) => (cell ? cell.imageIndex : EMPTY)),
    specials: cells.map((cell) => grid.specialOf(cell)),
  };
}

/** A seeded board of jewels. A new one has no match and has a move, unless `initialCells` says otherwise. */
export class GridModel<T extends GridCell = GridCell> {
  readonly columns: number;
  readonly rows: number;
  readonly kinds: number;
  private readonly open: readonly boolean[];
  private readonly random: Random;
  private readonly createCell: (cell: GridCell) => T;
  private cells: (T | null)[];

  constructor(options: GridOptions<T> = {}) {
    const { createCell = (cell: GridCell): T => cell as T, ...given } = options ?? {};
    if (typeof createCell !== 'function') {
      throw new JewelsError(`createCell must be a function, but got ${showValue(createCell)}.`);
    }
    const { columns, rows, kinds, open, level, placed, seed } = resolveRules(
      isRecord(options) ? given : options,
    );
    this.columns = columns;
    this.rows = rows;
    this.kinds = kinds;
    this.open = open;
    this.createCell = createCell;
    this.random = new Random(seed, 'jewels');
    this.cells = this.createCells(
      level
        ? completeLevel({ columns, kinds: [...level] }, open, kinds, this.random)
        : deal(columns, open, kinds, this.random),
    );
    this.cells.forEach((cell, place) => cell && placed?.[place] && makeSpecial(cell, placed[place]));
  }

  /** Null at a hole, and off the board. */
  getCell(x: number, y: number): T | null {
    const inside = Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < this.columns;
    return (inside && this.cells[y * this.columns + x]) || null;
  }

  /** Row by row, with null at each hole. */
  getCells(): (T | null)[] {
    return [...this.cells];
  }

  /** Replaces the board, row by row with null at each hole, and sets each cell's `x` and `y`. */
  setCells(cells: readonly (T | null)[]): void {
    const wanted = this.open.length;
    if (!Array.isArray(cells) || cells.length !== wanted) {
      const got = Array.isArray(cells) ? cells.length : showValue(cells);
      throw new JewelsError(
        `setCells needs ${wanted} cells (${this.columns} × ${this.rows}), but got ${got}.`,
      );
    }
    const seen = new Set<unknown>();
    this.open.forEach((isOpen, place) => {
      const cell: unknown = cells[place];
      const refuse = (needs: string, got = showValue(cell)): never => {
        const where = describePlace(place, this.columns);
        throw new JewelsError(`setCells needs ${needs} at ${where}, but got ${got}.`);
      };
      if (!isOpen) return cell === null || refuse('null for the hole');
      if (!isRecord(cell)) return refuse('a cell');
      if (!Number.isInteger(cell.imageIndex) || Number(cell.imageIndex) < 0) {
        refuse('an imageIndex that is a whole number from 0', showValue(cell.imageIndex));
      }
      return seen.has(cell) ? refuse('a cell of its own', 'one that stands elsewhere') : seen.add(cell);
    });
    this.arrange([...cells]);
  }

  /** What this jewel clears when it goes off. Undefined for a plain one. */
  specialOf(cell: T | null): Special | undefined {
    return cell ? specials.get(cell) : undefined;
  }

  /** Swaps two neighbours, whether or not that makes a match. */
  swap(a: Position, b: Position): void {
    const [first, second] = [this.placeOf(a), this.placeOf(b)];
    if (!areNeighbours(a, b)) {
      const [from, to] = [first, second].map((place) => describePlace(place, this.columns));
      throw new JewelsError(`Only neighbours can swap, but got ${from} and ${to}.`);
    }
    const cells = this.getCells();
    [cells[first], cells[second]] = [cells[second], cells[first]];
    this.arrange(cells);
  }

  /** The cells of the runs of three or more through this cell, in its row and its column, each once. */
  matchesAt(x: number, y: number): T[] {
    return this.getCell(x, y) ? this.cellsAt(runsThrough(boardOf(this), y * this.columns + x)) : [];
  }

  /** Every match on the board. Runs that share a cell, such as an L or a T, are one match. */
  findMatches(): T[][] {
    return findGroups(boardOf(this)).map((places) => this.cellsAt(places));
  }

  /** Whether these are neighbours whose swap would make a match at either end, or set off a special. */
  isMove(a: Position, b: Position): boolean {
    if (!this.getCell(a?.x, a?.y) || !this.getCell(b?.x, b?.y) || !areNeighbours(a, b)) return false;
    return isMove(boardOf(this), this.placeOf(a), this.placeOf(b));
  }

  hasMove(): boolean {
    const board = boardOf(this);
    return !findSwaps(board, (a, b) => Number(isMove(board, a, b))).next().done;
  }

  /** Every move; those that clear the most jewels come first. */
  findMoves(): Move[] {
    const board = boardOf(this);
    const countCleared = (from: number, to: number): number =>
      isMove(board, from, to) ? planSwap(board, { from, to }).places.length : 0;
    return [...findSwaps(board, board.specials.some(Boolean) ? countCleared : undefined)]
      .sort((one, other) => other.count - one.count)
      .map(({ a, b }) => ({ from: this.positionOf(a), to: this.positionOf(b) }));
  }

  /** Removes these cells. Those above slide down, past any holes. Returns the new cells that fill the top. */
  remove(cells: readonly Position[]): T[] {
    if (!Array.isArray(cells)) {
      throw new JewelsError(`remove needs a list of cells, but got ${showValue(cells)}.`);
    }
    const gone = new Set(cells.map((cell) => this.placeOf(cell)));
    const next = this.getCells();
    const fresh: number[] = [];
    for (const x of new Set([...gone].map((place) => place % this.columns))) {
      const places: number[] = [];
      for (let place = x; place < next.length; place += this.columns)
        if (this.open[place]) places.push(place);
      const kept = this.cellsAt(places.filter((place) => !gone.has(place)));
      fresh.push(...places.splice(0, places.length - kept.length));
      places.forEach((place, i) => (next[place] = kept[i]));
    }
    // Sorted, so that the order in which the cells were listed does not change the game.
    fresh.sort((a, b) => a - b);
    for (const place of fresh) next[place] = this.createAt(place, this.random.below(this.kinds));
    this.arrange(next);
    return this.cellsAt(fresh);
  }

  /** Reorders the jewels so that there is no match and there is a move. If they can't be, deals new ones. */
  shuffle(): void {
    const order = rearrange(boardOf(this), this.random);
    if (!order) return this.arrange(this.createCells(deal(this.columns, this.open, this.kinds, this.random)));
    const pool = this.cells.filter((cell) => cell !== null);
    const take = (kind: number): T =>
      pool.splice(
        pool.findIndex((cell) => cell.imageIndex === kind),
        1,
      )[0];
    this.arrange(order.map((kind) => (kind === EMPTY ? null : take(kind))));
  }

  private arrange(cells: (T | null)[]): void {
    cells.forEach((cell, place) => {
      if (!cell) return;
      cell.x = place % this.columns;
      cell.y = Math.floor(place / this.columns);
    });
    this.cells = cells;
  }

  private createCells(kinds: readonly number[]): (T | null)[] {
    return kinds.map((kind, place) => (this.open[place] ? this.createAt(place, kind) : null));
  }

  private createAt(place: number, imageIndex: number): T {
    const { x, y } = this.positionOf(place);
    const cell = this.createCell({ x, y, imageIndex });
    // It may come from a pool of the user's, and have been special before.
    specials.delete(cell);
    if (isRecord(cell) && Number.isInteger(cell.imageIndex)) return Object.assign(cell, { x, y });
    throw new JewelsError(`createCell must return a cell with an imageIndex, but gave ${showValue(cell)}.`);
  }

  private cellsAt(places: readonly number[]): T[] {
    return places.map((place) => this.cells[place]!);
  }

  private positionOf(place: number): Position {
    return { x: place % this.columns, y: Math.floor(place / this.columns) };
  }

  private placeOf(position: Position): number {
    if (this.getCell(position?.x, position?.y)) return position.y * this.columns + position.x;
    const where = isRecord(position)
      ? `x ${showValue(position.x)}, y ${showValue(position.y)}`
      : showValue(position);
    throw new JewelsError(`There is no cell at ${where} on this ${this.columns} × ${this.rows} board.`);
  }
}
