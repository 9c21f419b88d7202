/** Boards that have no match and have a move. */
import type { Random } from '../../core/random';
import { EMPTY, MIN_RUN, findRoomForMove, findSwaps, isInRun, type Board } from './runs';

const ATTEMPTS = 30;

/** Puts the first of the candidates that makes no run at this place, and returns its index or -1. */
function placeFirstFit(board: Board, place: number, candidates: readonly number[]): number {
  return candidates.findIndex((kind) => {
    board.kinds[place] = kind;
    return !isInRun(board, place);
  });
}

/** Fills the open places that are empty. False if some place could only be filled by making a run. */
function fillGaps(board: Board, open: readonly boolean[], kinds: number, random: Random): boolean {
  const all = Array.from({ length: kinds }, (_, kind) => kind);
  let clean = true;
  open.forEach((isOpen, place) => {
    if (!isOpen || board.kinds[place] !== EMPTY) return;
    board.kinds[place] = random.below(kinds);
    if (isInRun(board, place) && placeFirstFit(board, place, shuffled(all, random)) < 0) clean = false;
  });
  return clean;
}

function plantMove(columns: number, open: readonly boolean[], kind: number, random: Random): Board {
  const room = findRoomForMove(columns, open, random.below(open.length))!;
  return { columns, kinds: open.map((_, place) => (room.includes(place) ? kind : EMPTY)) };
}

export function deal(columns: number, open: readonly boolean[], kinds: number, random: Random): number[] {
  // An even mix looks best. A tiny board with many kinds, or a large one with few, may not allow it.
  let next = random.below(kinds);
  const even = rearrange({ columns, kinds: open.map((isOpen) => (isOpen ? next++ % kinds : EMPTY)) }, random);
  if (even) return even;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const board = plantMove(columns, open, random.below(kinds), random);
    if (fillGaps(board, open, kinds, random)) return board.kinds;
  }
  // A chequer of two kinds round a move of a third always works.
  return plantMove(columns, open, 2, random).kinds.map((kind, place) =>
    open[place] && kind === EMPTY ? (Math.floor(place / columns) + (place % columns)) % 2 : kind,
  );
}

/** Fills a level's free places, with no match and a move if it can. */
export function completeLevel(
  level: Board,
  open: readonly boolean[],
  kinds: number,
  random: Random,
): number[] {
  let best: number[] | undefined;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const board = { columns: level.columns, kinds: [...level.kinds] };
    const clean = fillGaps(board, open, kinds, random);
    if (clean && !findSwaps(board).next().done) return board.kinds;
    if (clean || !best) best = board.kinds;
  }
  return best!;
}

/** The same jewels in a new order, or undefined if no good order turned up. */
export function rearrange({ columns, kinds }: Board, random: Random): number[] | undefined {
  const open = kinds.map((kind) => kind !== EMPTY);
  const jewels = kinds.filter((kind) => kind !== EMPTY);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const pool = shuffled(jewels, random);
    const common = pool.find((kind) => pool.filter((other) => other === kind).length >= MIN_RUN);
    if (common === undefined) return undefined;
    for (let i = 0; i < MIN_RUN; i++) pool.splice(pool.indexOf(common), 1);
    const board = plantMove(columns, open, common, random);
    const fits = open.every((isOpen, place) => {
      if (!isOpen || board.kinds[place] !== EMPTY) return true;
      const index = placeFirstFit(board, place, pool);
      return index >= 0 && pool.splice(index, 1).length > 0;
    });
    if (fits) return board.kinds;
  }
  return undefined;
}

function shuffled(values: readonly number[], random: Random): number[] {
  const result = [...values];
  for (let i = result.length - 1; i > 0; i--) {
    const j = random.below(i + 1);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
