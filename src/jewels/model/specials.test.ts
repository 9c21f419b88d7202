import { expect, test } from 'vitest';
import { createGame, GridModel } from './index';

/** A 7 × 7 board with no match or move of its own in kinds 2 to 6, and these jewels put in it. */
function board(jewels: Record<string, string>, rules = {}) {
  const rows = Array.from({ length: 7 }, (_, y) =>
    Array.from({ length: 7 }, (_, x) => jewels[`${x}${y}`] ?? 2 + ((x + 2 * y) % 5)).join(' '),
  );
  return createGame({ initialCells: rows, specials: true, ...rules });
}
const at = (place: string) => ({ x: +place[0], y: +place[1] });
const zeros = (places: string) => Object.fromEntries(places.split(' ').map((place) => [place, '0']));
/** A move elsewhere, so that the board is not reshuffled at the start. */
const SPARE = { '00': '1', '10': '1', '21': '1' };

function firstStep(game, from: string, to: string) {
  expect(game.swap(at(from), at(to))).toBe(true);
  const step = game.step();
  const taken = [...step.matches, ...step.firings].flatMap(({ cells }) =>
    cells.map(({ x, y }) => `${x}${y}`),
  );
  return { ...step, taken: taken.sort() };
}
const where = (isIn: (x: number, y: number) => boolean) =>
  Array.from({ length: 49 }, (_, i) => [Math.floor(i / 7), i % 7])
    .filter(([x, y]) => isIn(x, y))
    .map((place) => place.join(''));

test.each([
  ['three', '13 23 34', undefined],
  ['four across', '13 23 43 34', 'row'],
  ['an L', '13 23 32 31 34', 'blast'],
  ['a T', '23 43 32 31 34', 'blast'],
  ['five', '13 23 43 53 34', 'color'],
  ['five with a tail', '13 23 43 53 32 31 34', 'color'],
])('%s leaves the right special, on the jewel that was moved', (_, places, special) => {
  const game = board(zeros(places));
  const moved = game.grid.getCell(3, 4);
  const { matches, added, taken } = firstStep(game, '34', '33');
  expect(matches[0].made).toEqual(special && { special, at: at('33') });
  expect(game.grid.specialOf(moved)).toBe(special);
  expect(game.grid.getCells().includes(moved)).toBe(!!special);
  expect(added).toHaveLength(taken.length - (special ? 1 : 0));
});

test('four down leaves a column clearer, which falls, and its match keeps its place', () => {
  const game = board(zeros('32 34 35 43'));
  expect(firstStep(game, '43', '33').taken).toEqual(['32', '33', '34', '35']);
  expect(game.grid.specialOf(game.grid.getCell(3, 5))).toBe('column');
});

test('with specials off, none is made or read, whatever the cells carry', () => {
  const createCell = (cell) => ({ ...cell, special: 'color' });
  const game = board({ ...zeros('23 43 34'), 13: '0h' }, { specials: false, createCell });
  expect(game.swap(at('00'), at('10'))).toBe(false);
  expect(firstStep(game, '34', '33')).toMatchObject({ firings: [], added: { length: 4 } });
});

test.each([
  ['h', (x, y) => y === 3],
  ['v', (x, y) => x === 2 || (y === 3 && x > 0 && x < 4)],
  ['b', (x, y) => Math.abs(x - 2) < 2 && Math.abs(y - 3) < 2],
  ['c', (x, y) => (y === 3 && x > 0 && x < 4) || (x === 6 && y === 6)],
])('a matched 0%s clears what it should, at extraScore a jewel', (letter, isIn) => {
  const game = board({ ...zeros('13 34 66'), 23: `0${letter}` });
  expect(firstStep(game, '34', '33').taken).toEqual(where(isIn));
  expect(game.score).toBe(100 + 50 * (where(isIn).length - 3));
});

test.each([
  ['h', 'h', (x, y) => x === 3 || y === 3],
  ['v', 'b', (x, y) => Math.abs(x - 3) < 2 || Math.abs(y - 3) < 2],
  ['b', 'b', (x, y) => Math.abs(x - 3) < 3 && Math.abs(y - 3) < 3],
  ['c', 'c', () => true],
  ['c', '', (x, y) => ['33', '23', '60', '06'].includes(`${x}${y}`)],
  ['c', 'b', (x, y) => (x > 0 && x < 4 && y > 1 && y < 5) || (x > 4 && y < 2) || (x < 2 && y > 4)],
  ['c', 'h', (x, y) => y === 3 || y === 0 || x === 0],
])('0%s swapped with 1%s is a move with no match, and they combine', (first, second, isIn) => {
  const game = board({ 23: `0${first}`, 33: `1${second}`, 60: '1', '06': '1' });
  expect(game.grid.findMoves()).toContainEqual({ from: at('23'), to: at('33') });
  const { matches, taken } = firstStep(game, '23', '33');
  expect(matches).toEqual([]);
  expect(taken).toEqual(where(isIn));
});

test('specials chain in waves, across holes, and each goes off once', () => {
  const game = board({ ...zeros('13 34'), 23: '0h', 43: '.', 63: '1v', 66: '3h', '06': '1b' });
  const { firings, taken } = firstStep(game, '34', '33');
  expect(firings.map(({ special, wave }) => `${special} ${wave}`)).toEqual([
    'row 0',
    'column 1',
    'row 2',
    'blast 3',
  ]);
  expect(taken).toEqual(where((x, y) => (y === 3 && x !== 4) || x === 6 || y === 6 || (x < 2 && y === 5)));
});

test('a line clearer needs a match, and the hint is the move that clears the most', () => {
  const game = board({ ...SPARE, ...zeros('45 66'), 55: '0h' });
  expect(game.grid.isMove(at('55'), at('54'))).toBe(false);
  expect(game.hint()).toEqual({ from: at('65'), to: at('66') });
});

test('a board whose only move is a special is not reshuffled, and a shuffle keeps specials', () => {
  const plain = board({ 33: '0c' }).grid;
  expect(plain.findMoves()).toHaveLength(4);
  const cell = plain.getCell(3, 3);
  expect(plain.specialOf(cell)).toBe('color');
  plain.shuffle();
  expect(plain.getCells().filter((other) => plain.specialOf(other))).toEqual([cell]);
});

test('a new jewel is plain, even if createCell reuses one that was special', () => {
  const spare = [];
  const grid = new GridModel({
    initialCells: '0c12/120/201',
    specials: true,
    createCell: (cell) => Object.assign(spare.pop() ?? {}, cell),
  });
  const cell = grid.getCell(0, 0);
  expect(grid.specialOf(cell)).toBe('color');
  spare.push(cell);
  expect(grid.remove([cell])[0]).toBe(cell);
  expect(grid.specialOf(cell)).toBeUndefined();
});
