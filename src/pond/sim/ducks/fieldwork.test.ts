import { describe, expect, test } from 'vitest';
import { createPond } from '..';
import { apart, emptyPond, record } from '../testing/ponds';

const flock = (rules = {}) => emptyPond({ initialDucks: 40, maxDucks: 200, duckSize: 30, ...rules });

describe('plumage', () => {
  test('the first ducks have the share exactly, and a change deals it again', () => {
    const pond = flock({ darkShare: 0.25 });
    expect(pond.snapshot().ducks.filter(({ plumage }) => plumage === 'dark')).toHaveLength(10);
    pond.setRules({ darkShare: 0.9 });
    expect(pond.stats().darkDucks).toBe(36);
  });

  test.each([
    [0, 0, 0],
    [0.3, 0.2, 0.4],
    [1, 1, 1],
  ])(
    'with a mutation of %d, from %d to %d of the young differ from their parent',
    (plumageMutation, low, high) => {
      const pond = flock({ initialDucks: 150, maxDucks: 300, duckSize: 20, darkShare: 0.5, plumageMutation });
      pond.setRules({ splitSize: 20 });
      pond.step(2);
      const { ducks } = pond.snapshot();
      const young = ducks.filter(({ parent }) => parent);
      const mutants = young.filter(
        (duck) => duck.plumage !== ducks.find(({ id }) => id === duck.parent)!.plumage,
      );
      expect(young.length).toBeGreaterThan(120);
      expect(mutants.length / young.length).toBeGreaterThanOrEqual(low);
      expect(mutants.length / young.length).toBeLessThanOrEqual(high);
    },
  );

  test('by itself changes nothing else in a run', () => {
    const [plain, mixed] = [{}, { darkShare: 0.5, plumageMutation: 0.2 }].map((rules) => {
      const pond = createPond({ preset: 'predators', ...rules });
      pond.step(3000);
      return pond.snapshot().ducks.map(({ id, x, y }) => [id, x, y]);
    });
    expect(mixed).toEqual(plain);
  });
});

test('a catch takes the nearest duck, and a miss takes none', () => {
  const pond = emptyPond({ duckSize: 40 });
  const deaths = record(pond, 'death');
  const [, near] = [100, 150].map((x) => pond.addDuck({ x, y: 300 }));
  expect(pond.catchDuck({ x: 195, y: 300 })).toBeNull();
  expect(pond.catchDuck({ x: 130, y: 300 })).toBe(near);
  expect(deaths).toMatchObject([{ duckId: near, cause: 'caught' }]);
});

test('a caught chief frees its line', () => {
  const pond = flock({ initialDucks: 6 });
  pond.setChief(1);
  pond.step(500);
  expect(pond.catchDuck(pond.snapshot().ducks[0])).toBe(1);
  expect(pond.snapshot().ducks.filter(({ role }) => role !== 'free')).toEqual([]);
});

test('a cull takes its share to the nearest duck, and favours no age', () => {
  let oldLeft = 0;
  for (let seed = 1; seed <= 50; seed++) {
    const pond = flock({ seed });
    expect([pond.cull(0.74), pond.stats().ducks, pond.stats().culled]).toEqual([30, 10, 30]);
    oldLeft += pond.snapshot().ducks.filter(({ id }) => id <= 20).length;
  }
  expect(Math.abs(oldLeft - 250)).toBeLessThan(30);
  expect(() => flock().cull(50)).toThrow('share must be a number from 0 to 1');
});

test('a net rings every duck within its radius, and counts those that had a ring', () => {
  const pond = flock({ netRadius: 250 });
  const [left, right] = [400, 600].map((x) => ({ x, y: 300 }));
  const inside = (...nets) =>
    pond.snapshot().ducks.filter((duck) => nets.every((net) => apart(duck, net) <= 250));
  expect(pond.castNet(left)).toEqual({ time: 0, ringed: 0, netted: inside(left).length, recaptured: 0 });
  expect(pond.snapshot().ducks.filter(({ ringed }) => ringed)).toEqual(inside(left));
  expect(pond.castNet(right)).toEqual({
    time: 0,
    ringed: inside(left).length,
    netted: inside(right).length,
    recaptured: inside(left, right).length,
  });
  expect(inside(left, right).length).toBeGreaterThan(3);
});
