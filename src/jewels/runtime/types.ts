import type { GameStatus, GridCell, Match, Move, Position } from '../model/types';

/** A cell whose `id` stays with it as it moves. */
export interface Jewel extends Readonly<GridCell> {
  readonly id: number;
}

export interface JewelsState {
  readonly columns: number;
  readonly rows: number;
  /** Row by row, with null at each hole. */
  readonly cells: readonly (Jewel | null)[];
  /** A swap is accepted only when `ready`. */
  readonly status: GameStatus | 'paused';
  readonly score: number;
  readonly highScore: number;
  /** Null with no `moveLimit`. */
  readonly movesLeft: number | null;
  /** In whole seconds; null with no `timeLimit`. */
  readonly timeLeft: number | null;
}

export interface GameResult {
  readonly score: number;
  readonly highScore: number;
  /** Whether this game beat the high score that stood before it. */
  readonly isHighScore: boolean;
  /** The limit that ran out. */
  readonly reason: 'moves' | 'time';
}

export interface SessionState extends JewelsState {
  readonly kinds: number;
  /** Swaps accepted so far. */
  readonly moves: number;
  readonly selected: Position | null;
  readonly hinted: Move | null;
  readonly result: GameResult | null;
}

/** A jewel in the player's hand, pulled at most one cell along one axis. */
export interface Drag {
  readonly from: Position;
  readonly dx: number;
  readonly dy: number;
}

export interface Fall {
  /** The row that it falls from. A new jewel starts above its column. */
  readonly from: number;
  readonly delayMs: number;
  /** Of an undamped spring, which pulls like gravity and arrives in a quarter of its period. */
  readonly tension: number;
  readonly landsAtMs: number;
}

export type SessionEvent =
  | { readonly type: 'deal'; readonly isRestart: boolean }
  | { readonly type: 'select' | 'change' }
  | { readonly type: 'shuffle' }
  | { readonly type: 'swap' | 'hint'; readonly move: Move }
  | { readonly type: 'refuse'; readonly move: Move; readonly dragged: boolean }
  | {
      readonly type: 'match';
      readonly matches: readonly Match<Jewel>[];
      readonly falls: ReadonlyMap<number, Fall>;
    }
  | { readonly type: 'settle'; readonly points: number }
  | { readonly type: 'end'; readonly result: GameResult };

/** Is given each event in order, with the state as that event left it. */
export type SessionListener = (event: SessionEvent, state: SessionState) => void;

export function jewelAt(
  { cells, columns }: Pick<JewelsState, 'cells' | 'columns'>,
  { x, y }: Position,
): Jewel | null {
  return (x >= 0 && x < columns && cells[y * columns + x]) || null;
}

export function samePlace(a: Position | null | undefined, b: Position): boolean {
  return a?.x === b.x && a.y === b.y;
}
