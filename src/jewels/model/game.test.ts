import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../core/random';
import { createGame, type Game, type GridModel } from './index';
import { MAX_CASCADE } from './round';

const kindsOf = (grid: GridModel) => grid.getCells().map((cell) => cell?.imageIndex ?? NaN);
const playHint = (game: Game) => game.play(game.hint()!.from, game.hint()!.to);

// The checks below share no code with the model. NaN, a hole, equals nothing.
function hasThree(kinds: number[], columns: number) {
  return kinds.some(
    (kind, i) =>
      (i % columns < columns - 2 && kind === kinds[i + 1] && kind === kinds[i + 2]) ||
      (kind === kinds[i + columns] && kind === kinds[i + 2 * columns]),
  );
}

function swapMatches(kinds: number[], columns: number, a: number, b: number) {
  const sameLine = b - a === columns || (b - a === 1 && b % columns > 0);
  if (!sameLine || !(kinds[a] >= 0 && kinds[b] >= 0)) return false;
  return hasThree(kinds.with(a, kinds[b]).with(b, kinds[a]), columns);
}

function findFault({ grid, status }: Game, open?: boolean[]) {
  const { columns } = grid;
  const kinds = kindsOf(grid);
  const full = grid
    .getCells()
    .every((cell, i) =>
      open?.[i] === false
        ? cell === null
        : cell?.x === i % columns && cell.y === Math.floor(i / columns) && cell.imageIndex < grid.kinds,
    );
  if (!full || kinds.length !== columns * grid.rows) return 'not full';
  if (hasThree(kinds, columns)) return 'has a match';
  if (
    !kinds.some(
      (_, i) => swapMatches(kinds, columns, i, i + 1) || swapMatches(kinds, columns, i, i + columns),
    )
  ) {
    return 'has no move';
  }
  return status === 'ready' ? undefined : status;
}

test('in 10,000 seeded games a settled board is full, has no match and has a move, and a refused swap changes nothing', () => {
  const seen = { refusals: 0, cascades: 0, shuffles: 0 };
  for (let seed = 0; seed < 10_000; seed++) {
    const random = new Random(seed, 'player');
    const size =
      seed % 2 ? {} : { columns: 3 + random.below(5), rows: 2 + random.below(5), kinds: 3 + random.below(6) };
    const game = createGame({ seed, ...size });
    const { columns, rows } = game.grid;
    for (let turn = 0; ; turn++) {
      const fault = findFault(game);
      if (fault) expect.fail(`Seed ${seed}, turn ${turn}: the board ${fault}.`);
      if (turn === 6) break;

      const [cells, kinds, { score, moves }] = [game.grid.getCells(), kindsOf(game.grid), game];
      const from = { x: random.below(columns), y: random.below(rows) };
      const to = random.below(2) ? { x: from.x + 1, y: from.y } : { x: from.x, y: from.y + 1 };
      let steps = game.play(from, to);
      const legal = swapMatches(kinds, columns, from.y * columns + from.x, to.y * columns + to.x);
      if (legal !== steps.length > 0) expect.fail(`Seed ${seed}, turn ${turn}: the swap was misjudged.`);
      if (!legal) {
        seen.refusals++;
        const same = game.grid
          .getCells()
          .every(
            (cell, i) =>
              cell === cells[i] && cell!.imageIndex === kinds[i] && cell!.y * columns + cell!.x === i,
          );
        if (!same || game.score !== score || game.moves !== moves)
          expect.fail(`Seed ${seed}: a refusal changed the game.`);
        const options = game.grid.findMoves();
        const move = options[random.below(options.length)];
        steps = game.play(move.from, move.to);
      }
      if (steps[1]?.type === 'match') seen.cascades++;
      if (steps.at(-1)!.type === 'shuffle') seen.shuffles++;
    }
  }
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(1000);
});

/** Whether some line of three cells has a fourth cell touching it. */
function hasRoom(shape: boolean[][]) {
  const cells = shape.flatMap((row, y) => row.flatMap((open, x) => (open ? [[x, y]] : [])));
  return cells.some(([x, y]) =>
    [
      [1, 0],
      [0, 1],
    ].some(([dx, dy]) => {
      const line = [0, 1, 2].map((step) => [x + dx * step, y + dy * step]);
      const near = cells.filter(([cx, cy]) =>
        line.some(([lx, ly]) => Math.abs(cx - lx) + Math.abs(cy - ly) <= 1),
      );
      return line.every(([lx, ly]) => shape[ly]?.[lx]) && near.length > 3;
    }),
  );
}

test('any mask is either refused, because no jewels could give it a move, or plays soundly', () => {
  const masks = fc
    .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 }))
    .chain(([columns, rows]) =>
      fc.array(fc.array(fc.constantFrom(true, true, false), { minLength: columns, maxLength: columns }), {
        minLength: rows,
        maxLength: rows,
      }),
    );
  fc.assert(
    fc.property(masks, fc.integer({ min: 3, max: 24 }), fc.nat(), (shape, kinds, seed) => {
      const open = shape.flat();
      if (!hasRoom(shape)) return void expect(() => createGame({ shape })).toThrow(/allows no move/);
      const game = createGame({ shape, kinds, seed });
      for (let turn = 0; turn < 8; turn++, playHint(game)) expect(findFault(game, open)).toBeUndefined();
    }),
    { seed: 4, numRuns: 500 },
  );
});

test('a refused swap leaves the rest of the game as it would have been', () => {
  const [steady, clumsy] = [createGame(), createGame()];
  for (let turn = 0; turn < 20; turn++) {
    expect(clumsy.play({ x: 0, y: 0 }, { x: 5, y: 5 })).toEqual([]);
    expect(clumsy.play({ x: -1, y: 0 }, undefined as never)).toEqual([]);
    expect(playHint(clumsy)).toEqual(playHint(steady));
  }
});

test('an L scores as one match of five', () => {
  const game = createGame({ initialCells: '0234/0342/1001/0423' });
  const [first] = game.play({ x: 0, y: 3 }, { x: 0, y: 2 });
  expect(first).toMatchObject({ matches: [{ imageIndex: 0, points: 200, cascade: 0 }] });
});

test('a match at the far end of the swap counts, and so does the cascade', () => {
  // The 0 rises into its row. When that row goes, the 1 at the top falls onto the column of 1s.
  const game = createGame({ initialCells: '1345/0023/1402/1534', matchScore: 10 });
  const steps = game.play({ x: 2, y: 1 }, { x: 2, y: 2 });
  const matches = steps.flatMap((step) => (step.type === 'match' ? step.matches : []));
  expect(matches[0]).toMatchObject({ imageIndex: 0, points: 10, cascade: 0 });
  expect(matches[1]).toMatchObject({ imageIndex: 1, cascade: 1 });
  expect(game.score).toBe(matches.reduce((sum, match) => sum + match.points, 0));
});

test('while jewels drop, swaps and hints are refused', () => {
  const game = createGame();
  const [first, ...others] = game.grid.findMoves();
  game.swap(first.from, first.to);
  expect([game.status, game.hint()]).toEqual(['dropping', null]);
  expect(others.map(({ from, to }) => game.swap(from, to))).toEqual(others.map(() => false));
  while (game.step());
  expect([game.status, game.moves]).toEqual(['ready', 1]);
});

test('even three kinds on the largest board settle', () => {
  const game = createGame({ columns: 32, rows: 32, kinds: 3 });
  const lengths = Array.from({ length: 8 }, () => playHint(game).length);
  expect(Math.max(...lengths)).toBe(MAX_CASCADE + 1);
  expect(findFault(game)).toBeUndefined();
});

test('a level with a match is refused, and one with no move is reshuffled', () => {
  expect(() => createGame({ initialCells: '1230/0001' })).toThrow('already has a match, at x 0, y 1');
  const game = createGame({ initialCells: '0123/2301/0123' });
  expect(findFault(game)).toBeUndefined();
  expect(kindsOf(game.grid).sort().join('')).toBe('000111222333');
});

test('the last move ends the game, and a restart brings back the first board', () => {
  const game = createGame({ moveLimit: 2 });
  const first = kindsOf(game.grid);
  playHint(game);
  expect([game.status, game.movesLeft]).toEqual(['ready', 1]);
  playHint(game);
  const { from, to } = game.grid.findMoves()[0];
  expect([game.status, game.swap(from, to)]).toEqual(['over', false]);
  game.restart();
  expect([game.status, game.score, game.movesLeft, kindsOf(game.grid)]).toEqual(['ready', 0, 2, first]);
});

test.each([
  ['moves', { moveLimit: 1 }, { moveLimit: 2 }],
  ['time', { timeLimit: 1 }, { timeLimit: 2 }],
])('a board is not reshuffled once it is out of %s, until the limit is raised', (_, limit, higher) => {
  const boards = [
    { columns: 32, rows: 32, kinds: 3 },
    ...Array.from({ length: 40 }, (_, seed) => ({ columns: 4, rows: 4, seed })),
  ];
  let stuck = 0;
  for (const board of boards) {
    const [endless, game] = [createGame(board), createGame({ ...board, ...limit })];
    const steps = playHint(endless).map(({ type }) => type);
    game.swap(game.hint()!.from, game.hint()!.to);
    game.passTime(1);
    const played: string[] = [];
    for (let step = game.step(); step; step = game.step()) played.push(step.type);
    expect([played, game.status]).toEqual([steps.filter((type) => type === 'match'), 'over']);
    game.setRules(higher);
    expect([kindsOf(game.grid), findFault(game)]).toEqual([kindsOf(endless.grid), undefined]);
    if (steps.includes('shuffle')) stuck++;
  }
  expect(stuck).toBeGreaterThan(5);
});

test('a board given as endless text is refused unread, and the largest one as indented JSON is not', () => {
  const refusal = { code: 'tooLarge', rules: ['shape'] };
  for (const shape of ['#'.repeat(2e6), ['#'.repeat(15e4), '#'.repeat(15e4)]]) {
    expect(() => createGame({ shape })).toThrow(expect.objectContaining(refusal));
  }
  const cells = createGame({ columns: 32, rows: 32 }).grid.getCells();
  const game = createGame({ columns: 32, rows: 32, initialCells: JSON.stringify(cells, null, 8) });
  expect(game.grid.getCells()).toEqual(cells);
});

test('a move made in time still scores after the time is up', () => {
  const game = createGame({ timeLimit: 10 });
  game.passTime(9.5);
  game.swap(game.hint()!.from, game.hint()!.to);
  game.passTime(1);
  expect([game.status, game.timeLeft]).toEqual(['dropping', 0]);
  while (game.step());
  expect(game.status).toBe('over');
  expect(game.score).toBeGreaterThanOrEqual(100);
});

test('setRules applies live, and a refusal changes nothing', () => {
  const game = createGame({ moveLimit: 5 });
  expect(() => game.setRules({ moveLimit: 9, kinds: 99 })).toThrow(/kinds/);
  expect(game.movesLeft).toBe(5);
  game.setRules({ moveLimit: undefined, columns: 5 });
  expect([game.movesLeft, game.grid.columns]).toEqual([null, 8]);
  game.restart();
  expect(game.grid.columns).toBe(5);
});
