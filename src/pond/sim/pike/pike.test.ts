import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPond, loadPond } from '..';
import { engineOf } from '../api/pond';
import { anyEcology, apart, emptyPond, record } from '../testing/ponds';

/** One pike that lies still, and still ducks to put before it. */
function ambush(rules = {}) {
  const still = { minSpeed: 0, maxSpeed: 0, hungerRate: 0, duckCollisions: false, maxDucks: 50 };
  const pond = emptyPond({ ...still, initialPike: 1, pikeSpeed: 0, pikeReach: 20, ...rules });
  const [{ x, y }] = pond.snapshot().pike;
  const offer = (away = 0) => pond.addDuck({ x: x + (x < 500 ? away : -away), y });
  return { pond, offer, deaths: record(pond, 'death') };
}

test('a pond has no pike and no dark duck unless it is asked', () => {
  const pond = createPond();
  pond.step(3000);
  expect(pond.stats()).toMatchObject({ pike: 0, darkDucks: 0, eaten: 0, caught: 0, culled: 0 });
  expect(pond.snapshot().pike).toEqual([]);
});

test('a pike catches a duck within its reach, and no other until it has paused', () => {
  const { pond, offer, deaths } = ambush({ pikePause: 2 });
  const [, , far] = [offer(5), offer(19), offer(21)];
  pond.step(1000);
  expect(deaths.map(({ time, cause }) => [time, cause])).toEqual([
    [0.01, 'eaten'],
    [2.01, 'eaten'],
  ]);
  expect(pond.snapshot().ducks.map(({ id }) => id)).toEqual([far]);
  expect(pond.stats()).toMatchObject({ deaths: 2, eaten: 2, starved: 0 });
});

test.each([
  ['dark', 1, 9, true],
  ['dark', 1, 11, false],
  ['dark', 0, 19, true],
  ['pale', 0, 11, false],
  ['pale', 1, 19, true],
])(
  'in %s water with a dark share of %d and camouflage 0.5, a duck at %d px is caught: %s',
  (waterShade, darkShare, away, isCaught) => {
    const { pond, offer } = ambush({ camouflage: 0.5, waterShade, darkShare });
    offer(away);
    pond.step(10);
    expect(pond.stats().eaten).toBe(+isCaught);
  },
);

test('no duck is caught among the reeds', () => {
  const pond = createPond({ preset: 'camouflage', shore: 'rectangle', refugeShare: 0.4 });
  const deaths = record(pond, 'death');
  pond.step(6000);
  const places = deaths.filter(({ cause }) => cause === 'eaten').map(({ x }) => x / pond.rules.pondWidth);
  expect(Math.min(...places)).toBeGreaterThanOrEqual(0.4);
  expect(Math.min(...places)).toBeLessThan(0.45);
});

test('breeding pike divide when fed and starve when not; others stay as many', () => {
  const counts = [true, false].map((pikeBreed) => {
    const { pond, offer } = ambush({ pikeBreed, pikeMeal: 12 });
    offer();
    return [10, 3000].map((ticks) => (pond.step(ticks), pond.stats().pike));
  });
  expect(counts).toEqual([
    [2, 0],
    [1, 1],
  ]);
});

test('a change of initialPike applies at once, and keeps the oldest', () => {
  const pond = createPond({ initialPike: 3 });
  const ids = [5, 2, 0].map(
    (initialPike) => (pond.setRules({ initialPike }), pond.snapshot().pike.map(({ id }) => id)),
  );
  expect(ids).toEqual([[1, 2, 3, 4, 5], [1, 2], []]);
});

test('under any rules pike stay in the water, every death has one cause, and a save runs on alike', () => {
  fc.assert(
    fc.property(anyEcology, (rules) => {
      const pond = createPond(rules);
      const deaths = record(pond, 'death');
      for (let round = 0; round < 20; round++) {
        pond.step(50);
        const { pike, rocks, ducks } = pond.snapshot();
        for (const one of pike) {
          expect(engineOf(pond).world.shore.distanceAt(one.x, one.y)).toBeGreaterThan(0);
          expect(rocks.filter((rock) => apart(rock, one) < rock.size / 2)).toEqual([]);
        }
        if (round === 5) pond.cull(0.3);
        if (round === 9 && ducks[0]) pond.catchDuck(ducks[0]);
        if (round === 12) pond.castNet({ x: 200, y: 200 });
        if (round === 15) pond.setRules({ pondWidth: 500 });
      }
      const stats = pond.stats();
      for (const cause of ['starved', 'eaten', 'caught', 'culled'])
        expect(stats[cause]).toBe(deaths.filter((death) => death.cause === cause).length);
      expect(stats.deaths).toBe(deaths.length);
      const copy = loadPond(JSON.stringify(pond.save()));
      for (const one of [pond, copy]) one.step(400);
      expect(JSON.stringify(copy.save())).toBe(JSON.stringify(pond.save()));
    }),
    { seed: 5, numRuns: Number(process.env.RUNS ?? 40), endOnFailure: true },
  );
});
