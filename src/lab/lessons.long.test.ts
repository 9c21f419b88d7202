// Each claim that a lesson or its teacher's page makes, tried as a class would try it, with every seed held to it.
// `LESSON_SEEDS=20 npx vitest run --mode long src/lab/lessons` uses more seeds, and prints the figures that the pages give.
import { describe, expect, test } from 'vitest';
import { createPond, sweep } from '../pond/sim';
import { configOf } from './react/config';

const SEEDS = Array.from({ length: Number(process.env.LESSON_SEEDS ?? 8) }, (_, i) => i + 1);
const SLOW = { timeout: SEEDS.length * 60_000 };

const rulesOf = (lesson, changes = {}) => ({ ...configOf({ lesson }).setup.rules, ...changes });
const twinOf = (lesson) => configOf({ lesson }).setup.twin!;
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** Checks that every seed's figure is within bounds. */
function within(name, figures, low, high) {
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  const summary = `${name}: ${mean(figures).toFixed(2)} (${least.toFixed(2)} to ${most.toFixed(2)})`;
  if (process.env.LESSON_SEEDS) process.stdout.write(`${summary}\n`);
  expect.soft(least, summary).toBeGreaterThanOrEqual(low);
  expect.soft(most, summary).toBeLessThanOrEqual(high);
}

/** A reading for each second. */
function watch(pond, seconds, read = () => pond.stats()) {
  return Array.from({ length: seconds }, () => (pond.step(100), read()));
}
const column = (readings, name) => readings.map((reading) => reading[name]);

describe('carrying capacity', SLOW, () => {
  const lesson = 'carrying-capacity';
  const settled = (changes) =>
    sweep({ rule: 'splitSize', values: [72], seeds: SEEDS, seconds: 600, rules: rulesOf(lesson, changes) });

  test.each([
    [{ lilyInterval: 2 }, 5],
    [{ lilyInterval: 1 }, 10],
    [{ lilyInterval: 0.5 }, 20],
    [{ growthPerLily: 12 }, 15],
    [{ hungerRate: 1.6 }, 5],
    [{ sightRadius: 300 }, 10],
  ])('with %o, ducks are within 15 per cent of the formula’s %d', (changes, formula) => {
    const runs = settled(changes);
    within(`ducks with ${JSON.stringify(changes)}`, column(runs, 'ducks'), formula * 0.85, formula * 1.15);
    if ('sightRadius' in changes) within('lilies afloat with sight', column(runs, 'lilies'), 0, 3);
  });

  test('halving the time between lilies at 5:00 doubles the ducks, and not the lilies afloat', () => {
    const runs = SEEDS.map((seed) => {
      const pond = createPond(rulesOf(lesson, { seed }));
      const before = watch(pond, 300).slice(-120);
      pond.setRules({ lilyInterval: 0.5 });
      return [before, watch(pond, 300).slice(-120)];
    });
    const means = (half, name) => runs.map((run) => mean(column(run[half], name)));
    within('ducks at 5:00', means(0, 'ducks'), 8.5, 11.5);
    within('ducks at 10:00', means(1, 'ducks'), 17, 23);
    within('lilies at 5:00', means(0, 'lilies'), 3, 10);
    within('lilies at 10:00', means(1, 'lilies'), 3, 10);
    expect(mean(means(1, 'lilies')) / mean(means(0, 'lilies'))).toBeLessThan(1.3);
  });
});

describe('boom and bust', SLOW, () => {
  function correlation(a, b, lag) {
    const [x, y] = [a.slice(0, a.length - lag), b.slice(lag)].map((values) => {
      const middle = mean(values);
      return values.map((value) => value - middle);
    });
    const dot = (p, q) => p.reduce((sum, value, i) => sum + value * q[i], 0);
    return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
  }
  const bestLag = (a, b, from, to) =>
    Array.from({ length: to - from }, (_, i) => from + i).reduce((best, lag) =>
      correlation(a, b, lag) > correlation(a, b, best) ? lag : best,
    );

  test('ducks cycle without dying out, after the lilies; a long reach then leaves far fewer, and only ripples', () => {
    const runs = SEEDS.map((seed) => {
      const pond = createPond(rulesOf('boom-and-bust', { seed }));
      const readings = watch(pond, 360);
      const [ducks, lilies] = [column(readings, 'ducks'), column(readings, 'lilies')];
      const period = bestLag(ducks, ducks, 40, 120);
      pond.setRules({ eatRadius: 30 });
      const after = column(watch(pond, 300).slice(-120), 'ducks');
      return {
        period,
        repeats: correlation(ducks, ducks, period),
        lag: bestLag(lilies, ducks, 0, period),
        trough: Math.min(...ducks.slice(30)),
        peak: Math.max(...ducks.slice(30)),
        ducks: mean(ducks),
        ducksAfter: mean(after),
        peakAfter: Math.max(...after),
      };
    });
    within('seconds a cycle', column(runs, 'period'), 60, 95);
    within('correlation with the cycle before', column(runs, 'repeats'), 0.6, 1);
    within('seconds from lilies to ducks', column(runs, 'lag'), 12, 32);
    within('fewest ducks', column(runs, 'trough'), 1, 26);
    within('most ducks', column(runs, 'peak'), 55, 150);
    within('mean ducks', column(runs, 'ducks'), 32, 55);
    within('mean ducks with a reach of 30', column(runs, 'ducksAfter'), 0, 22);
    within('most ducks with a reach of 30', column(runs, 'peakAfter'), 0, 35);
  });

  test('with its own seed, the booms do not fade in the 11 minutes that a class plays', () => {
    const ducks = column(watch(createPond(rulesOf('boom-and-bust')), 660), 'ducks');
    for (let from = 30; from < 660; from += 90) {
      const cycle = ducks.slice(from, from + 90);
      expect(Math.max(...cycle) - Math.min(...cycle)).toBeGreaterThan(40);
    }
  });

  test('with no lilies from outside, most ponds die out', () => {
    const rules = rulesOf('boom-and-bust');
    const runs = sweep({ rule: 'lilyInterval', values: [0], seeds: SEEDS, seconds: 600, rules });
    within('share that die out', [mean(runs.map((run) => +run.extinct))], 0.6, 1);
  });
});

describe('follow the leader', SLOW, () => {
  const lesson = 'follow-the-leader';
  /** Meals a minute for a duck of each role, from 1:00 to 3:00. */
  function mealRates(changes) {
    const pond = createPond(rulesOf(lesson, changes));
    pond.step(6000);
    const { ducks } = pond.snapshot();
    const eaters: number[] = [];
    pond.on('eat', ({ duckId }) => eaters.push(duckId));
    pond.step(12_000);
    const rate = (some) =>
      eaters.filter((id) => some.some((duck) => duck.id === id)).length / some.length / 2;
    const withRole = (role) => ducks.filter((duck) => duck.role === role);
    return { all: rate(ducks), chief: rate(withRole('chief')), follower: rate(withRole('follower')) };
  }

  test('followers eat a small part of what their free twins do, and the chief gets most', () => {
    const { rule, value } = twinOf(lesson);
    const [lines, free] = [{}, { [rule]: value }].map((changes) =>
      SEEDS.map((seed) => mealRates({ ...changes, seed })),
    );
    within('meals in pond A', column(lines, 'all'), 0.5, 5);
    within('meals in pond B', column(free, 'all'), 11, 24);
    within('meals of a follower', column(lines, 'follower'), 0, 3);
    within('meals of the chief', column(lines, 'chief'), 3.5, 24);
  });

  test('more chiefs, with shorter lines, eat more', () => {
    const runs = sweep({
      rule: 'maxChiefs',
      values: [1, 4],
      seeds: SEEDS,
      seconds: 180,
      rules: rulesOf(lesson),
    });
    const [one, four] = [1, 4].map((chiefs) =>
      column(
        runs.filter(({ value }) => value === chiefs),
        'mealRate',
      ),
    );
    within('meals with four chiefs', four, Math.max(...one), 16);
  });

  test('with hunger, followers starve and free ducks do not', () => {
    const rules = rulesOf(lesson, { hungerRate: 0.5 });
    const runs = sweep({
      rule: 'followChief',
      values: [true, false],
      seeds: SEEDS,
      seconds: 180,
      warmUp: 179,
      rules,
    });
    within('ducks left in pond A', column(runs.slice(0, SEEDS.length), 'ducks'), 0, 5);
    within('ducks left in pond B', column(runs.slice(SEEDS.length), 'ducks'), 7, 8);
  });
});

describe('natural selection', SLOW, () => {
  const lesson = 'natural-selection';
  const speedOf = (pond) => mean(column(pond.snapshot().ducks, 'speed'));
  /** The mean speed over this many minutes, or over their last 10. */
  const evolve = (pond, minutes) =>
    mean(Array.from({ length: minutes }, () => (pond.step(6000), speedOf(pond))).slice(-10));

  test('slow and fast starts meet; with no cost, speed then keeps rising', () => {
    const { rule, value } = twinOf(lesson);
    const runs = SEEDS.map((seed) => {
      const [slow, fast] = [{}, { [rule]: value }].map((changes) =>
        createPond(rulesOf(lesson, { ...changes, seed })),
      );
      expect([speedOf(slow), speedOf(fast)]).toEqual([40, 160]);
      const met = { slow: evolve(slow, 30), fast: evolve(fast, 30) };
      slow.setRules({ speedCost: 0 });
      return { ...met, free: evolve(slow, 5), freeLater: evolve(slow, 5) };
    });
    within('speed in pond A, 20:00 to 30:00', column(runs, 'slow'), 60, 135);
    within('speed in pond B, 20:00 to 30:00', column(runs, 'fast'), 60, 135);
    // One flock of 30 drifts, so the meeting itself shows in the means, at the speed that costs least for each lily.
    const best = 100 * Math.sqrt(0.4 / 0.5);
    const means = ['slow', 'fast'].map((start) => mean(column(runs, start)));
    within('mean of the seeds, A and B', means, best * 0.85, best * 1.15);
    within('speed with no cost, 35:00 to 40:00', column(runs, 'freeLater'), 90, 400);
    within(
      'its rise from the 5 minutes before',
      runs.map((run) => run.freeLater - run.free),
      0,
      200,
    );
  });

  test('a higher cost gives a lower speed', () => {
    const runs = sweep({
      rule: 'speedCost',
      values: [1],
      seeds: SEEDS,
      seconds: 1200,
      rules: rulesOf(lesson),
    });
    within('speed with twice the cost', column(runs, 'speed'), 45, 88);
    expect(mean(column(runs, 'speed'))).toBeLessThan(75);
  });

  test('with no mutation, nothing evolves', () => {
    const rules = rulesOf(lesson);
    const runs = sweep({ rule: 'speedMutation', values: [0], seeds: SEEDS, seconds: 120, rules });
    within('speed with no mutation', column(runs, 'speed'), 40, 40);
  });
});
