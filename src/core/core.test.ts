import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TAU, cosTurns, sinTurns } from './maths';
import { nearestName } from './options';
import { Random } from './random';

test('the portable sine and cosine agree with the built-in ones', () => {
  fc.assert(
    fc.property(fc.double({ min: -1000, max: 1000, noNaN: true }), (turns) => {
      expect(Math.abs(sinTurns(turns) - Math.sin(turns * TAU))).toBeLessThan(4e-6);
      expect(Math.abs(cosTurns(turns) - Math.cos(turns * TAU))).toBeLessThan(4e-6);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('small seeds start far apart, and streams of one seed differ', () => {
  const firsts = Array.from({ length: 1000 }, (_, seed) => new Random(seed).next());
  for (let tenth = 0; tenth < 10; tenth++) {
    expect(firsts.filter((value) => Math.floor(value * 10) === tenth).length).toBeGreaterThan(70);
  }
  expect(new Random(1, 'a').next()).not.toBe(new Random(1, 'b').next());
});

test('bell has mean 0 and deviation 1', () => {
  const random = new Random(1);
  const draws = Array.from({ length: 20_000 }, () => random.bell());
  expect(draws.reduce((sum, x) => sum + x) / draws.length).toBeCloseTo(0, 1);
  expect(draws.reduce((sum, x) => sum + x * x, 0) / draws.length).toBeCloseTo(1, 1);
});

test('a near name is suggested, and a far one is not', () => {
  expect(nearestName('max-duks', ['maxDucks', 'maxLilies'])).toBe('maxDucks');
  expect(nearestName('helicopter', ['maxDucks', 'maxLilies'])).toBeUndefined();
});
