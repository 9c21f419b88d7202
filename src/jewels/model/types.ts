import type { Seed } from '../../core/random';

/** `x` is the column and `y` the row, from 0 at the top left. */
export interface Position {
  x: number;
  y: number;
}

/** A jewel on the board. */
export interface GridCell extends Position {
  /** The kind of jewel: its place in the sprite sheet, row by row from 0. */
  imageIndex: number;
}

/** Two neighbours to swap. */
export interface Move {
  readonly from: Position;
  readonly to: Position;
}

/** Rows of `#` (a cell) and `.` (a hole): as text with `/` or a new line between rows, or as a list. */
export type Shape = string | readonly string[] | readonly (readonly (boolean | number)[])[];

type InitialCell = number | null | { readonly imageIndex: number };

/** Image indexes, row by row: as text, as a list of rows, or as one flat list. */
export type InitialCells =
  string | readonly string[] | readonly InitialCell[] | readonly (readonly InitialCell[])[];

export interface BoardRules {
  /** Columns of the board, up to 32. Left out, it follows `shape` or `initialCells`. @default 8 */
  columns?: number;
  /** Rows of the board, up to 32. Left out, it follows `shape` or `initialCells`. @default 8 */
  rows?: number;
  /** Kinds of jewel in play, from 3 to 24. @default 6 */
  kinds?: number;
  /** A number or any text. The same seed and moves give the same game. @default 1 */
  seed?: Seed;
  /** A mask of `#` for a cell and `.` for a hole, such as `".##./####/####/.##."`. */
  shape?: Shape;
  /** A level's starting board, such as `"0012/1203/2130"`. `.` or `null` is a hole, and `?` is any jewel. */
  initialCells?: InitialCells;
}

export interface ScoreRules {
  /** Points for a match of three. @default 100 */
  matchScore?: number;
  /** Points for each jewel in a match beyond the third. @default 50 */
  extraScore?: number;
}

export interface LimitRules {
  /** The game ends after this many moves. 0 is no limit. @default 0 */
  moveLimit?: number;
  /** The game ends after this many seconds of play. 0 is no limit. @default 0 */
  timeLimit?: number;
}

export interface GameRules extends BoardRules, ScoreRules, LimitRules {}

export interface GridOptions<T extends GridCell = GridCell> extends BoardRules {
  /** Makes each new cell, so that it can carry state of your own. */
  createCell?: (cell: GridCell) => T;
}

export interface GameOptions<T extends GridCell = GridCell> extends GameRules, GridOptions<T> {}

/** Runs that share a cell, such as an L or a T, are one match. */
export interface Match<T extends GridCell = GridCell> {
  /** The jewels, where they stood when they matched. */
  readonly cells: readonly T[];
  readonly imageIndex: number;
  readonly points: number;
  /** 0 for a match that the swap made, 1 for one made by the fall that followed, and so on. */
  readonly cascade: number;
}

/** One stage of a move: matches leave and the gaps fill, or a board with no move is reshuffled. */
export type Step<T extends GridCell = GridCell> =
  | { readonly type: 'match'; readonly matches: readonly Match<T>[]; readonly added: readonly T[] }
  | { readonly type: 'shuffle' };

/** A swap is accepted only when `ready`. */
export type GameStatus = 'ready' | 'dropping' | 'over';
