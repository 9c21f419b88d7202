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

/** What a special jewel clears: its row, its column, the cells round it, or every jewel of one kind. */
export type Special = 'row' | 'column' | 'blast' | 'color';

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
  /** A level's starting board, such as `"0012/1203/2130"`. `.` or `null` is a hole, `?` is any jewel, and `2h` is a special. */
  initialCells?: InitialCells;
  /** Four in a row leaves a line clearer, an L or a T a blast, and five a colour clearer. @default false */
  specials?: boolean;
}

export interface ScoreRules {
  /** Points for a match of three. @default 100 */
  matchScore?: number;
  /** Points for each jewel in a match beyond the third. @default 50 */
  extraScore?: number;
  /** Each fall in a cascade multiplies the points by this again, up to 1,000 times in all. @default 1 */
  cascadeMultiplier?: number;
}

export interface LimitRules {
  /** The game ends after this many moves. 0 is no limit. @default 0 */
  moveLimit?: number;
  /** The game ends after this many seconds of play. 0 is no limit. @default 0 */
  timeLimit?: number;
  /** Hints in a game. 0 is none, and -1 is no limit. @default -1 */
  hintLimit?: number;
}

/** Meeting all of it wins the game. */
export interface Goal {
  readonly score?: number;
  /** How many to clear of each kind, by `imageIndex`. */
  readonly collect?: Readonly<Record<number, number>>;
  readonly clearIce?: boolean;
}

/** One part of a goal, in points, jewels or layers of ice. */
export interface GoalProgress {
  readonly type: 'score' | 'collect' | 'ice';
  /** The kind to collect. */
  readonly imageIndex?: number;
  readonly needed: number;
  readonly left: number;
}

export interface GameRules extends BoardRules, ScoreRules, LimitRules {
  /** What wins and ends the game, such as `{ score: 3000, collect: { 0: 15 }, clearIce: true }`, or that as JSON. */
  goal?: Goal | string;
  /** A mask like `shape`, with layers of ice as digits. Clearing a cell's jewel melts one. */
  ice?: Shape;
}

export interface Level extends GameRules {
  /** Its stars are kept under this, so no two may share one. */
  name: string;
  /** A line that is shown before the level starts. */
  tip?: string;
}

export interface LevelRules {
  /** Rule sets to win in turn, or `'tour'` for ours. Each lies over the other rules, and needs a goal. */
  levels?: readonly Level[] | 'tour' | (string & {});
}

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
  /** With `specials`, the jewel of this match that stays, and what it becomes. */
  readonly made?: { readonly special: Special; readonly at: Position };
}

/** A special that goes off. Two that are swapped go off as a cross, or as one that is larger. */
export interface Firing<T extends GridCell = GridCell> {
  readonly special: Special;
  readonly at: Position;
  /** How many cells it reaches to each side of its place, or of its line. */
  readonly radius: number;
  /** 0 if a match or the swap set it off, 1 if one of those specials did, and so on. */
  readonly wave: number;
  /** The jewels that nothing before it took. */
  readonly cells: readonly T[];
  readonly points: number;
}

export interface MatchStep<T extends GridCell = GridCell> {
  readonly type: 'match';
  readonly matches: readonly Match<T>[];
  readonly firings: readonly Firing<T>[];
  /** Where a layer of ice went. */
  readonly melted: readonly Position[];
  /** What the cascade has multiplied these points by. */
  readonly multiplier: number;
  readonly added: readonly T[];
}

/** One stage of a move: matches leave and the gaps fill, or a board with no move is reshuffled. */
export type Step<T extends GridCell = GridCell> = MatchStep<T> | { readonly type: 'shuffle' };

/** A swap is accepted only when `ready`. */
export type GameStatus = 'ready' | 'dropping' | 'over';
