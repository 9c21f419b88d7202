import { describe, expect, test } from 'vitest';
import { createPond, sweep } from '../../pond/sim';
import { lessons } from '.';
import { column, mean, mostly, rulesOf, SEEDS, twinOf, within } from './testing';

const percentDark = (pond) => (100 * pond.stats().darkDucks) / pond.stats().ducks;

describe('camouflage', () => {
  const lesson = 'camouflage';

  test('the hidden colour passes 80% by 5:00, and changing the water reverses it', () => {
    const runs = SEEDS.map((seed) => {
      const pond = createPond(rulesOf(lesson, { seed }));
      expect(percentDark(pond)).toBe(20);
      const after = (seconds) => (pond.step(seconds * 100), percentDark(pond));
      const [early, hidden] = [after(120), after(180)];
      pond.setRules({ waterShade: 'pale' });
      return { early, hidden, exposed: after(300) };
    });
    mostly(
      'over 80% dark at 5:00',
      runs.map(({ hidden }) => hidden > 80),
    );
    mostly(
      'under 20% dark at 10:00',
      runs.map(({ exposed }) => exposed < 20),
    );
    within('per cent dark at 2:00', column(runs, 'early'), 35, 95);
    within('per cent dark at 5:00', column(runs, 'hidden'), 70, 100);
    within('per cent dark at 10:00', column(runs, 'exposed'), 0, 50);
  });

  test('with no camouflage, dark has no such luck', () => {
    const runs = sweep({
      rule: 'camouflage',
      values: [0],
      seeds: SEEDS,
      seconds: 300,
      warmUp: 299,
      rules: rulesOf(lesson),
    });
    within(
      'per cent dark at 5:00, with no camouflage',
      runs.map(({ darkShare }) => darkShare! * 100),
      0,
      80,
    );
    expect(mean(column(runs, 'darkShare'))).toBeLessThan(0.45);
  });

  test('with no pike, a student who catches 30 pale ducks raises the dark share', () => {
    const shares = SEEDS.map((seed) => {
      const pond = createPond(rulesOf(lesson, { seed, initialPike: 0 }));
      for (let taps = 0; taps < 30; taps++) {
        pond.step(150);
        pond.catchDuck(pond.snapshot().ducks.find(({ plumage }) => plumage === 'pale')!);
      }
      return percentDark(pond);
    });
    within('per cent dark after 30 catches in 45 s', shares, 22, 45);
  });
});

describe('natural selection', () => {
  const lesson = 'natural-selection';
  const speedOf = (pond) => mean(column(pond.snapshot().ducks, 'speed'));
  /** The mean speed over this many minutes, or over their last 10. */
  const evolve = (pond, minutes) =>
    mean(Array.from({ length: minutes }, () => (pond.step(6000), speedOf(pond))).slice(-10));

  test('slow and fast starts meet; with no cost, speed then keeps rising', () => {
    const runs = SEEDS.map((seed) => {
      const [slow, fast] = [{}, twinOf(lesson)].map((changes) =>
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

  test('with no mutation, selection sorts the speeds that were there, and finds no others', () => {
    const runs = SEEDS.map((seed) => {
      const [mixed, fast] = [{}, twinOf(lesson)].map((changes) =>
        createPond(rulesOf(lesson, { ...changes, seed, speedMutation: 0, maxSpeed: 200 })),
      );
      const speeds = (pond) => column(pond.snapshot().ducks, 'speed');
      const spread = (pond) => Math.max(...speeds(pond)) - Math.min(...speeds(pond));
      const [first, before, spreadBefore] = [speeds(mixed), speedOf(mixed), spread(mixed)];
      for (const pond of [mixed, fast]) pond.step(60_000);
      expect(first).toEqual(expect.arrayContaining(speeds(mixed)));
      return {
        before,
        after: speedOf(mixed),
        fast: speedOf(fast),
        spreadBefore,
        spread: spread(mixed),
        kinds: new Set(speeds(mixed)).size,
      };
    });
    within('speed of A at 0:00', column(runs, 'before'), 95, 145);
    within('speed of A at 10:00', column(runs, 'after'), 60, 135);
    within('speed of B at 10:00', column(runs, 'fast'), 160, 200);
    within('range of speeds in A at 0:00', column(runs, 'spreadBefore'), 115, 160);
    within('range of speeds in A at 10:00', column(runs, 'spread'), 0, 110);
    within('different speeds left in A', column(runs, 'kinds'), 1, 8);
    expect(mean(column(runs, 'after'))).toBeLessThan(mean(column(runs, 'before')) - 15);
  });
});

describe('genetic drift', () => {
  const lesson = 'genetic-drift';

  test('the small flock loses a colour sooner', () => {
    const [small, large] = [{}, twinOf(lesson)].map((changes) =>
      sweep({ rule: 'camouflage', values: [0], seeds: SEEDS, seconds: 600, rules: rulesOf(lesson, changes) }),
    );
    const lostAt = ({ oneColorAt }) => oneColorAt ?? Infinity;
    mostly(
      'A loses a colour first',
      small.map((run, at) => lostAt(run) < lostAt(large[at])),
    );
    mostly(
      'A has one colour by 10:00',
      small.map((run) => lostAt(run) <= 600),
    );
    within('seconds until then', small.map(lostAt).filter(Number.isFinite), 10, 600);
    within(
      'share of seeds in which B has both at 10:00',
      [mean(large.map((run) => +!run.oneColorAt))],
      0.6,
      1,
    );
    within('ducks in A', column(small, 'ducks'), 11, 12);
    within('ducks in B', column(large, 'ducks'), 85, 96);
  });

  test.each([0.25, 0.5, 0.75])(
    'a neutral colour with a share of %d takes over about that often',
    (darkShare) => {
      const count = SEEDS.length * 10;
      const wins = Array.from({ length: count }, (_, i) => {
        const pond = createPond(rulesOf(lesson, { darkShare, seed: i + 1 }));
        while (percentDark(pond) % 100 > 0) pond.step(100);
        return percentDark(pond) / 100;
      });
      // Three standard errors of that many fair draws.
      const luck = 3 * Math.sqrt((darkShare * (1 - darkShare)) / count);
      within(
        `share of ${count} seeds that dark wins from ${darkShare}`,
        [mean(wins)],
        darkShare - luck,
        darkShare + luck,
      );
    },
  );

  test('the lesson’s own sweep shows it', () => {
    const { rule, seeds, minutes } = lessons[lesson].sweep;
    const [few, many] = [0.25, 0.75].map((value) =>
      mean(
        column(
          sweep({ rule, values: [value], seeds, seconds: minutes * 60, rules: rulesOf(lesson) }),
          'darkShare',
        ),
      ),
    );
    within('the sweep at 0.25', [few], 0.05, 0.45);
    within('the sweep at 0.75', [many], 0.55, 0.95);
  });
});
