/** Plays one game on a board drawn from its seed. The checks share no code with the model. */
import { expect } from 'vitest';
import { Random } from '../../core/random';
import { createGame, replayGame, type Game, type GameRules } from './index';
import { MAX_CASCADE } from './round';

function drawRules(random: Random, seed: number): GameRules {
  const [columns, rows] = [4 + random.below(6), 4 + random.below(6)];
  const holes = random.next() * 0.3;
  const mask = (mark: (x: number, y: number) => string | number): string[] =>
    Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => mark(x, y)).join(''));
  return {
    seed,
    // The top left corner always has room for a move, and some ice.
    shape: mask((x, y) => ((x < 3 && y < 2) || random.next() > holes ? '#' : '.')),
    ice: mask((x, y) => (x + y === 0 ? 1 : Math.max(0, random.below(7) - 3))),
    kinds: 3 + random.below(4),
    specials: true,
    cascadeMultiplier: 1 + random.below(4) / 2,
    moveLimit: 10,
    goal: { clearIce: true, collect: { 0: random.below(20) } },
  };
}

/** NaN, a hole, equals nothing. */
const kindsOf = ({ grid }: Game): number[] => grid.getCells().map((cell) => cell?.imageIndex ?? NaN);
const specialsOf = ({ grid }: Game): unknown[] => grid.getCells().map((cell) => grid.specialOf(cell));
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function hasThree(kinds: Float64Array, columns: number): boolean {
  for (let at = 0; at + 2 < kinds.length; at++) {
    const [kind, below] = [kinds[at], at + 2 * columns];
    if (at % columns < columns - 2 && kind === kinds[at + 1] && kind === kinds[at + 2]) return true;
    if (below < kinds.length && kind === kinds[at + columns] && kind === kinds[below]) return true;
  }
  return false;
}

function listMoves(game: Game): [number, number][] {
  const [kinds, specials, { columns }] = [kindsOf(game), specialsOf(game), game.grid];
  const swapped = new Float64Array(kinds.length);
  const pairs = kinds.flatMap((_, a): [number, number][] => [
    [a, a % columns < columns - 1 ? a + 1 : -1],
    [a, a + columns],
  ]);
  return pairs.filter(([a, b]) => {
    if (!(kinds[a] >= 0 && kinds[b] >= 0)) return false;
    if ((specials[a] && specials[b]) || specials[a] === 'color' || specials[b] === 'color') return true;
    swapped.set(kinds);
    [swapped[a], swapped[b]] = [kinds[b], kinds[a]];
    return hasThree(swapped, columns);
  });
}

/** Returns what happened in it: each special that was made, and how it ended. */
export function checkGame(seed: number): string[] {
  const random = new Random(seed, 'invariants');
  const rules = drawRules(random, seed);
  const game = createGame(rules);
  const { columns } = game.grid;
  const holes = kindsOf(game).map(Number.isNaN).join();
  const seen = [];
  const check = (holds: boolean, what: string): void => void (holds || expect.fail(`Seed ${seed}: ${what}`));
  let [points, ice] = [0, sum(game.ice)];

  while (game.status === 'ready') {
    const moves = listMoves(game);
    check(!hasThree(Float64Array.from(kindsOf(game)), columns), 'a settled board has no match');
    check(
      moves.length > 0 && moves.length === game.grid.findMoves().length,
      'the search finds every move, and there is one',
    );
    const ends = moves[random.below(moves.length)].map((at) => ({
      x: at % columns,
      y: Math.floor(at / columns),
    }));
    const [from, to] = random.below(2) ? ends : ends.reverse();
    check(game.swap(from, to), 'a move is accepted');
    for (let step = game.step(), count = 1; step; step = game.step(), count++) {
      check(count <= MAX_CASCADE + 1, 'every chain ends');
      check(kindsOf(game).map(Number.isNaN).join() === holes, 'the board is full');
      if (step.type !== 'match') continue;
      const taken = [...step.matches, ...step.firings].flatMap(({ cells }) =>
        cells.map(({ x, y }) => `${x} ${y}`),
      );
      const made = step.matches.flatMap((match) => match.made?.special ?? []);
      check(
        new Set(taken).size === taken.length && step.added.length === taken.length - made.length,
        'each jewel goes once',
      );
      points += sum([...step.matches, ...step.firings].map((part) => part.points));
      ice -= step.melted.length;
      seen.push(...made);
    }
    check(
      points === game.score && ice === sum(game.ice) && Math.min(...game.ice) >= 0,
      'points and ice add up',
    );
  }
  check(game.won ? ice === 0 : game.moves === 10, 'it ends by its goal or its limit');
  const again = replayGame(rules, JSON.parse(JSON.stringify(game.history)));
  const outcome = (played: Game): string =>
    JSON.stringify([kindsOf(played), specialsOf(played), played.ice, played.score, played.won]);
  check(outcome(again) === outcome(game), 'a replay gives the same result');
  return [...seen, game.won ? 'won' : 'lost'];
}
