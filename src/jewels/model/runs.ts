/** Runs and moves, on a board reduced to the kind of jewel at each place. */

/** A hole, or a place that is not filled yet. It belongs to no run. */
export const EMPTY = -1;
export const MIN_RUN = 3;

export interface Board {
  readonly columns: number;
  /** Row by row. */
  readonly kinds: number[];
}

/** The place one step along a row (stride 1) or column (stride `columns`), or -1 past the edge. */
function beside({ columns, kinds }: Board, place: number, across: boolean, sign: number): number {
  const next = place + (across ? sign : sign * columns);
  if (across) return (place % columns) + sign >= 0 && (place % columns) + sign < columns ? next : -1;
  return next >= 0 && next < kinds.length ? next : -1;
}

function reach(board: Board, place: number, across: boolean, sign: number): number {
  let count = 0;
  let next = beside(board, place, across, sign);
  for (; next >= 0 && board.kinds[next] === board.kinds[place]; count++) {
    next = beside(board, next, across, sign);
  }
  return count;
}

export function isInRun(board: Board, place: number): boolean {
  return (
    board.kinds[place] !== EMPTY &&
    (reach(board, place, true, -1) + reach(board, place, true, 1) + 1 >= MIN_RUN ||
      reach(board, place, false, -1) + reach(board, place, false, 1) + 1 >= MIN_RUN)
  );
}

/** The places of the runs through this one, in its row and its column, each once. */
export function runsThrough(board: Board, place: number): number[] {
  if (!isInRun(board, place)) return [];
  const places = [place];
  for (const across of [true, false]) {
    const [back, ahead] = [reach(board, place, across, -1), reach(board, place, across, 1)];
    if (back + ahead + 1 < MIN_RUN) continue;
    for (let step = -back; step <= ahead; step++) {
      if (step !== 0) places.push(place + step * (across ? 1 : board.columns));
    }
  }
  return places.sort((a, b) => a - b);
}

/** Every match on the board. Runs that share a place are joined. */
export function findGroups(board: Board): number[][] {
  const groups: number[][] = [];
  const grouped = new Set<number>();
  for (let start = 0; start < board.kinds.length; start++) {
    if (!isInRun(board, start) || grouped.has(start)) continue;
    // A Set's iterator also visits what is added on the way, so this floods outward.
    const group = new Set([start]);
    for (const place of group) {
      grouped.add(place);
      for (const other of runsThrough(board, place)) group.add(other);
    }
    groups.push([...group].sort((a, b) => a - b));
  }
  return groups;
}

/** How many jewels a swap would match at its two ends. */
export function countSwap(board: Board, a: number, b: number): number {
  const { kinds } = board;
  const [first, second] = [kinds[a], kinds[b]];
  if (first === second || first === EMPTY || second === EMPTY) return 0;
  [kinds[a], kinds[b]] = [second, first];
  const count = runsThrough(board, a).length + runsThrough(board, b).length;
  [kinds[a], kinds[b]] = [first, second];
  return count;
}

/** Each swap that counts for something: by default, each that makes a match. */
export function* findSwaps(
  board: Board,
  countOf = (a: number, b: number): number => countSwap(board, a, b),
): Generator<{ a: number; b: number; count: number }> {
  for (let a = 0; a < board.kinds.length; a++) {
    for (const across of [true, false]) {
      const b = beside(board, a, across, 1);
      const count = b < 0 ? 0 : countOf(a, b);
      if (count > 0) yield { a, b, count };
    }
  }
}

/**
 * Three open places that give a move when they hold one kind: two of a line of three, and a neighbour of
 * the gap. The search begins at `start` and wraps round. If it finds none, the mask allows no move.
 */
export function findRoomForMove(columns: number, open: readonly boolean[], start = 0): number[] | undefined {
  const mask = { columns, kinds: open.map((isOpen) => (isOpen ? 0 : EMPTY)) };
  for (let i = 0; i < open.length; i++) {
    const middle = (start + i) % open.length;
    for (const across of [start % 2 === 0, start % 2 !== 0]) {
      const line = [beside(mask, middle, across, -1), middle, beside(mask, middle, across, 1)];
      if (!line.every((place) => open[place])) continue;
      for (const gap of line) {
        const around = [-1, 1].flatMap((sign) => [
          beside(mask, gap, true, sign),
          beside(mask, gap, false, sign),
        ]);
        const source = around.find((place) => open[place] && !line.includes(place));
        if (source !== undefined) return line.map((place) => (place === gap ? source : place));
      }
    }
  }
  return undefined;
}
