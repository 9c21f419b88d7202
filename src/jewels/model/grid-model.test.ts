import { describe, expect, test } from 'vitest';
import { GridModel, JewelsError, scoreFor, type GridCell } from './index';

const show = (grid: GridModel) =>
  grid
    .getCells()
    .map((cell, place) => (place > 0 && place % grid.columns === 0 ? '/' : '') + (cell?.imageIndex ?? '.'))
    .join('');
const places = (cells: readonly GridCell[]) => cells.map(({ x, y }) => `${x},${y}`).join(' ');
const level = (initialCells: string) => new GridModel({ initialCells });

describe('a new grid', () => {
  test('is 8 × 8 with six kinds, listed row by row', () => {
    const grid = new GridModel();
    expect(show(grid)).toBe(show(new GridModel({ columns: 8, rows: 8, kinds: 6, seed: 1 })));
    expect(new Set(grid.getCells().map((cell) => cell!.imageIndex)).size).toBe(6);
    expect(grid.getCells()[10]).toMatchObject({ x: 2, y: 1 });
    expect(grid.getCell(2, 1)).toBe(grid.getCells()[10]);
    expect([grid.getCell(8, 0), grid.getCell(-1, 1), grid.getCell(0, 8), grid.getCell(0, 0.5)]).toEqual([
      null,
      null,
      null,
      null,
    ]);
  });

  test('depends on the seed alone, and never changes for a seed', () => {
    expect(show(new GridModel({ seed: 7 }))).toBe(show(new GridModel({ seed: '7' })));
    expect(show(new GridModel({ seed: 7 }))).not.toBe(show(new GridModel({ seed: 8 })));
    expect(show(new GridModel())).toMatchInlineSnapshot(
      `"23305044/02043552/12324045/41144253/31330051/22414505/32343101/01125152"`,
    );
  });

  test("keeps users' own state on cells that move, and gives it to new ones", () => {
    let made = 0;
    const grid = new GridModel({ createCell: (cell) => ({ ...cell, tag: ++made }) });
    const added = grid.remove([grid.getCell(0, 1)!]);
    expect([grid.getCell(0, 1)!.tag, added[0].tag]).toEqual([1, 65]);
    grid.shuffle();
    expect(made).toBe(65);
    expect(new Set(grid.getCells().map((cell) => cell!.tag)).size).toBe(64);
  });

  test.each([
    [{ columns: 33 }, /columns must be a whole number from 1 to 32, but got 33/],
    [{ kinds: 2 }, /kinds must be a whole number from 3 to 24/],
    [{ colums: 5 }, /Did you mean "columns"/],
    [null, /must be an object/],
    [{ columns: 2, rows: 2 }, /columns and rows allows no move/],
    [{ shape: '###/.../###' }, /shape allows no move/],
    [{ shape: '##.##/##.##' }, /shape allows no move/],
    [{ shape: '.../...' }, /shape allows no move/],
    [{ shape: '####/###' }, /row 1 has 4 places and row 2 has 3/],
    [{ shape: '##z#' }, /takes # for a cell and . for a hole, but has "z"/],
    [{ shape: 5 }, /shape must be text or a list of rows/],
    [{ shape: '#'.repeat(33) }, /larger than 32 × 32/],
    [{ shape: '####', columns: 5 }, /shape has 4 columns, but columns is 5/],
    [{ initialCells: [0, 1, 2] }, /has 3 cells, but the board is 8 × 8/],
    [{ initialCells: '0104', kinds: 3 }, /image index 4, but kinds is 3/],
    [{ initialCells: '01.0', shape: '####' }, /hole at x 2, y 0/],
    [{ initialCells: [[0, 1, -1, 0]] }, /but has -1/],
    [{ createCell: () => undefined }, /createCell must return a cell/],
  ])('refuses %j', (options, message) => {
    expect(() => new GridModel(options as never)).toThrow(message);
    expect(() => new GridModel(options as never)).toThrow(JewelsError);
  });

  test.each([
    ['...#/####'],
    ['\r\n  ...#\r\n  ####\r\n'],
    ['...# ####'],
    ['…x / XXXX'],
    ['0001,1111'],
    ['0, 0, 0, 1; 1, 1, 1, 1'],
    ['[“...#”, “####”]'],
    [['. . . #', '# # # #']],
    [
      [
        [0, 0, 0, 1],
        [true, true, true, true],
      ],
    ],
  ])('reads the shape %j', (shape) => {
    expect(show(new GridModel({ shape })).replace(/\d/g, '#')).toBe('...#/####');
  });

  test.each([
    [{ initialCells: '. 1 2 7\n0 0 1 0' }],
    [{ initialCells: ['.127', '0010'] }],
    [
      {
        initialCells: [
          [null, 1, 2, 7],
          [0, 0, 1, 0],
        ],
      },
    ],
    [{ initialCells: [null, 1, 2, { imageIndex: 7 }, 0, 0, 1, 0], columns: 4, rows: 2 }],
    [{ initialCells: '5127/0010', shape: '.###/####' }],
  ])('reads the level %j', (options) => {
    expect(show(new GridModel(options))).toBe('.127/0010');
  });

  test("fills a level's free places without making a match", () => {
    for (let seed = 0; seed < 50; seed++) {
      const grid = new GridModel({ initialCells: '00?0/????/1?11', kinds: 3, seed });
      expect(show(grid)).toMatch(/^00[12]0\/\d{4}\/1[02]11$/);
      expect(grid.findMatches()).toEqual([]);
    }
  });
});

test('setCells sets x and y, and a refusal changes nothing', () => {
  const grid = level('0102/1210');
  const cells = [7, 6, 5, 4, 3, 2, 1, 0].map((imageIndex) => ({ x: 9, y: 9, imageIndex }));
  expect(() => grid.setCells(cells.slice(1))).toThrow('setCells needs 8 cells (4 × 2), but got 7.');
  expect(() => grid.setCells(cells.with(5, cells[0]))).toThrow(/a cell of its own at x 1, y 1/);
  expect(() => grid.setCells([...cells.slice(1), null])).toThrow(/a cell at x 3, y 1, but got null/);
  expect([show(grid), cells[0].x]).toEqual(['0102/1210', 9]);
  grid.setCells(cells);
  expect(show(grid)).toBe('7654/3210');
  expect(cells[6]).toEqual({ x: 2, y: 1, imageIndex: 1 });
});

test('swap takes neighbours only', () => {
  const grid = level('012./1234');
  expect(() => grid.swap({ x: 0, y: 0 }, { x: 1, y: 1 })).toThrow(/Only neighbours/);
  expect(() => grid.swap({ x: 0, y: 0 }, { x: 0, y: 0 })).toThrow(/Only neighbours/);
  expect(() => grid.swap({ x: 2, y: 0 }, { x: 3, y: 0 })).toThrow(/no cell at x 3, y 0/);
  expect(() => grid.swap({ x: 3, y: 1 }, { x: 4, y: 1 })).toThrow(/no cell at x 4, y 1/);
  grid.swap(grid.getCell(0, 0)!, grid.getCell(0, 1)!);
  expect(show(grid)).toBe('112./0234');
  expect(grid.getCell(0, 1)).toEqual({ x: 0, y: 1, imageIndex: 0 });
});

describe('matches', () => {
  test('a T is one match, with each cell once', () => {
    const grid = level('0001/1023/2031');
    expect(places(grid.matchesAt(1, 0))).toBe('0,0 1,0 2,0 1,1 1,2');
    expect(places(grid.matchesAt(0, 0))).toBe('0,0 1,0 2,0');
    expect(grid.matchesAt(3, 0)).toEqual([]);
    expect(grid.findMatches().map(places)).toEqual(['0,0 1,0 2,0 1,1 1,2']);
  });

  test('runs that lie side by side are two matches', () => {
    expect(level('0001/1000').findMatches()).toHaveLength(2);
  });

  test('neither a hole nor the edge of the board is crossed', () => {
    expect(level('00.00/01231').findMatches()).toEqual([]);
  });
});

test('remove slides jewels down past holes and returns the new ones', () => {
  const grid = level('0123/1234/.345/3450');
  const [top, second] = [grid.getCell(0, 0), grid.getCell(0, 1)];
  const added = grid.remove([
    { x: 0, y: 3 },
    { x: 2, y: 1 },
    { x: 2, y: 2 },
    { x: 0, y: 3 },
  ]);
  expect(places(added)).toBe('0,0 2,0 2,1');
  expect(grid.getCell(0, 3)).toBe(second);
  expect(grid.getCell(0, 1)).toBe(top);
  expect(show(grid)).toMatch(/^\d1\d3\/02\d4\/\.325\/1450$/);
});

test('scoreFor gives 100 for three and 50 for each one more', () => {
  expect([0, 2, 3, 4, 5].map((count) => scoreFor(count))).toEqual([0, 0, 100, 150, 200]);
  expect([3, 4].map(scoreFor as (count: number) => number)).toEqual([100, 150]);
  expect(scoreFor(5, { matchScore: 10, extraScore: 1 })).toBe(12);
  expect(() => scoreFor(NaN)).toThrow(/whole number of jewels, but got NaN/);
});
