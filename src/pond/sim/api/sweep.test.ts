import { expect, test } from 'vitest';
import { createPond, defineRule, PondError, sweep } from '..';

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

test('a run measures what the same pond shows when stepped by hand', () => {
  const rules = { maxDucks: 9, fishCount: 0 };
  const runs = sweep({ rule: 'lilyInterval', values: [0.5, 4], seeds: ['a', 7], seconds: 30, rules });
  expect(runs.map(({ value, seed }) => `${value} ${seed}`)).toEqual(['0.5 a', '0.5 7', '4 a', '4 7']);
  for (const run of runs) {
    const pond = createPond({ ...rules, lilyInterval: run.value, seed: run.seed });
    pond.step(1500);
    const early = pond.stats().meals;
    const seen = Array.from({ length: 15 }, () => (pond.step(100), pond.snapshot()));
    const ducks = seen.flatMap((moment) => moment.ducks);
    expect(run.ducks).toBeCloseTo(ducks.length / 15);
    expect(run.lilies).toBeCloseTo(mean(seen.map((moment) => moment.lilies.length)));
    expect(run.size).toBeCloseTo(mean(ducks.map((duck) => duck.size)));
    expect(run.speed).toBeCloseTo(mean(ducks.map((duck) => duck.speed)));
    expect(run.mealRate).toBeCloseTo(((pond.stats().meals - early) * 60) / ducks.length);
    expect(run.extinct).toBe(false);
  }
});

test('custom rules run, and a pond with no ducks has no means', () => {
  const plague = defineRule({ name: 'plague', step: (pond) => pond.forEachDuck((duck) => (duck.size = 0)) });
  const runs = sweep({ rule: 'birthInterval', values: [0], seconds: 2, rules: { customRules: [plague] } });
  expect(runs.map((run) => run.seed)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(runs[0]).toMatchObject({ ducks: 0, size: null, speed: null, mealRate: null, extinct: true });
});

test.each([
  [{ rule: 'lilyIntervl' }, /Did you mean "lilyInterval"/],
  [{ rule: 'seed' }, /other than seed/],
  [{ values: [1, -1] }, /lilyInterval must be/],
  [{ values: [undefined] }, /lilyInterval must be/],
  [{ values: [] }, /values × seeds/],
  [{ values: 3 }, /values must be a list/],
  [{ seeds: 0 }, /seeds must be/],
  [{ seconds: undefined }, /seconds must be/],
  [{ warmUp: 1e9 }, /warmUp must be/],
])('%o is refused before anything runs', (wrong, message) => {
  const run = () => sweep({ rule: 'lilyInterval', values: [1], seconds: 1e9, ...wrong });
  expect(run).toThrow(PondError);
  expect(run).toThrow(message);
});
