import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Position } from '../model/types';
import { nextCell } from './cursor';

const [LEFT, RIGHT, UP, DOWN] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

const boardOf = (shape: string) => ({
  cells: shape
    .split('/')
    .flatMap((row, y) => [...row].map((mark, x) => (mark === '#' ? { x, y, id: 0, imageIndex: 0 } : null))),
});

test('an arrow passes over holes, goes on to a block that shares no line, and stops at the edge', () => {
  expect(nextCell(boardOf('####/#..#'), { x: 0, y: 1 }, RIGHT)).toMatchObject({ x: 3, y: 1 });
  const blocks = boardOf('####..../####..../####..../####..../....####/....####/....####/....####');
  expect(nextCell(blocks, { x: 3, y: 0 }, RIGHT)).toMatchObject({ x: 4, y: 4 });
  expect(nextCell(blocks, { x: 7, y: 4 }, UP)).toMatchObject({ x: 3, y: 3 });
  expect(nextCell(blocks, { x: 0, y: 2 }, LEFT)).toMatchObject({ x: 0, y: 2 });
});

test('on any mask, the arrows lead from any cell to every other', () => {
  const row = fc.string({ unit: fc.constantFrom(...'#.....'), minLength: 7, maxLength: 7 });
  const masks = fc.array(row, { minLength: 1, maxLength: 7 }).map((rows) => rows.join('/'));
  fc.assert(
    fc.property(masks, (shape) => {
      const board = boardOf(shape);
      const open = board.cells.filter((cell) => cell !== null);
      for (const start of open) {
        const reached = new Set<Position>([start]);
        for (const cell of reached)
          for (const way of [LEFT, RIGHT, UP, DOWN]) reached.add(nextCell(board, cell, way));
        expect(reached.size).toBe(open.length);
      }
    }),
    { seed: 1, numRuns: 300, examples: [['#.#/.#./#.#']] },
  );
});
