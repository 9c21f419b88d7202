/** Where the arrow keys go. On a board of any shape they reach every cell. */
import type { Position } from '../model/types';
import type { JewelsState } from './types';

/** The nearest cell that way, past any holes. Where the line ends, it is the nearest cell of the next block. */
export function nextCell({ cells }: Pick<JewelsState, 'cells'>, from: Position, step: Position): Position {
  const [along, across] = step.x === 0 ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const isAhead = (cell: Position): boolean => (cell[along] - from[along]) * step[along] > 0;
  const distance = (cell: Position): number => Math.hypot(cell.x - from.x, cell.y - from.y);
  const nearest = (among: Position[]): Position | undefined =>
    among.sort((a, b) => distance(a) - distance(b))[0];

  const open = cells.filter((cell) => cell !== null);
  const inLine = nearest(open.filter((cell) => cell[across] === from[across] && isAhead(cell)));
  if (inLine) return inLine;

  const blocks = findBlocks(open.sort((a, b) => a[along] - b[along]));
  const here = blocks.findIndex((block) => block.some((cell) => cell.x === from.x));
  const next = blocks[here + step[along]] ?? [];
  return nearest(next.filter(isAhead)) ?? nearest(next) ?? from;
}

/** Sets of cells that share no row or column with each other, in the order of their first cells. */
function findBlocks(cells: Position[]): Position[][] {
  const blocks: Position[][] = [];
  const left = new Set(cells);
  for (const first of left) {
    const block = [first];
    left.delete(first);
    // The loop also visits what is added on the way.
    for (const { x, y } of block) {
      for (const other of left) if ((other.x === x || other.y === y) && left.delete(other)) block.push(other);
    }
    blocks.push(block);
  }
  return blocks;
}
