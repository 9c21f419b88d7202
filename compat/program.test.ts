import { expect, test } from 'vitest';
import { refusals, renderPage, runGame, runPond, runSweep } from './program';

// Each expected value is what release 0.1.0 gave.
test('a program written against the first release gives the same results', () => {
  expect(runPond()).toEqual({ time: 3, ducks: 20, fish: 4, meals: 9, size: 34, sight: 150 });
  expect(runSweep()).toEqual([
    [2, 2],
    [4, 4],
  ]);
  expect(runGame()).toEqual({ status: 'over', score: 300, four: 150, cells: 20 });
  expect(refusals()).toEqual([
    ['PondError', 'minSpeed', 'maxSpeed'],
    ['JewelsError', 'kinds'],
    ['PondError', 'seed'],
  ]);
});

test('and renders the same page', () => {
  const html = renderPage();
  expect(html).toContain('<h1>5 lilies, 20 moves</h1>');
  for (const name of ['Étang', '4 canards', 'Duck pond', 'Koi pond', 'Bijoux', 'Pond lab', 'Pond A'])
    expect(html).toContain(`aria-label="${name}"`);
});
