import { expect, test } from 'vitest';
import { Random } from '../../../core/random';
import { PondError, createPond, loadPond, type Pond } from '..';
import { apart, emptyPond, record } from '../testing/ponds';

const first = (pond: Pond) => pond.snapshot().fish[0];

/** Runs until the food is gone. Returns the seconds taken, and how many times the koi went round it. */
function chase(pond: Pond) {
  const [pellet] = pond.snapshot().food;
  const start = pond.stats().time;
  const bearing = () => Math.atan2(first(pond).y - pellet.y, first(pond).x - pellet.x) / (2 * Math.PI);
  let laps = 0;
  while (pond.snapshot().food.length > 0) {
    const before = bearing();
    pond.step(10);
    laps += ((bearing() - before + 1.5) % 1) - 0.5;
  }
  return { seconds: pond.stats().time - start, laps: Math.abs(laps) };
}

function feed(pond: Pond) {
  pond.dropFood(first(pond).spine[0]);
  pond.step(100);
}

test.each([50, 200])(
  'a koi of mass %i eats at least 196 of 200 pellets within 15 s, and orbits none',
  (fishMass) => {
    const pond = emptyPond({ fishCount: 1, fishMass, growthPerPellet: 0 });
    const random = new Random(fishMass);
    const chases = Array.from({ length: 200 }, (_, i) => {
      pond.step(random.below(200));
      const { x, y, spine, width } = first(pond);
      const [tail, way] = [spine.at(-1)!, random.between(0, 2 * Math.PI)];
      const anywhere = { x: random.between(0, 1000), y: random.between(0, 600) };
      const beside = { x: x + Math.cos(way) * width, y: y + Math.sin(way) * width };
      const behind = { x: tail.x * 1.5 - x / 2, y: tail.y * 1.5 - y / 2 };
      pond.dropFood([anywhere, beside, anywhere, behind][i % 4]);
      return chase(pond);
    });
    expect(chases.filter(({ seconds }) => seconds <= 15).length).toBeGreaterThanOrEqual(196);
    expect(Math.max(...chases.map(({ laps }) => laps))).toBeLessThan(1.5);
  },
  60_000,
);

test('a koi eats with its mouth, not its flank, and one pellet feeds one koi', () => {
  const pond = emptyPond({ fishCount: 1, fishSpeed: 0, fishSightRadius: 0 });
  const meals = record(pond, 'fishEat');
  const flank = pond.dropFood(first(pond).spine[5]);
  const { x, y } = first(pond).spine[0];
  pond.dropFood({ x, y });
  pond.step(50);
  expect(meals).toEqual([{ fishId: 1, x, y, time: 0.01 }]);
  expect(pond.snapshot().food.map(({ id }) => id)).toEqual([flank]);

  const crowd = emptyPond({ fishCount: 20 });
  crowd.dropFood({ x: 500, y: 300 });
  crowd.step(1000);
  expect(crowd.snapshot().fish.filter(({ mass }) => mass > 50)).toHaveLength(1);
});

test('ten meals make a koi plainly longer and wider, with more dots, and growth stops at maxFishMass', () => {
  const pond = emptyPond({ fishCount: 1 });
  const young = first(pond);
  for (let meal = 0; meal < 10; meal++) feed(pond);
  const grown = first(pond);
  expect([young.mass, grown.mass]).toEqual([50, 150]);
  expect(grown.length).toBeGreaterThan(young.length * 1.7);
  expect(grown.width).toBeGreaterThan(young.width * 1.8);
  expect(grown.spine.length).toBeGreaterThanOrEqual(young.spine.length + 3);
  for (let meal = 0; meal < 10; meal++) feed(pond);
  expect(first(pond).mass).toBe(200);
});

test('pellets are capped, the oldest going first, and sink after foodLifetime', () => {
  const pond = emptyPond({ maxFood: 3, foodLifetime: 2 });
  const afloat = () => pond.snapshot().food.map(({ id }) => id);
  for (let i = 0; i < 5; i++) {
    pond.dropFood({ x: 100 * i, y: 300 });
    pond.step(10);
  }
  expect(afloat()).toEqual([3, 4, 5]);
  pond.step(169);
  expect(afloat()).toEqual([3, 4, 5]);
  pond.step();
  expect(afloat()).toEqual([4, 5]);
  pond.setRules({ maxFood: 1, foodLifetime: 0 });
  pond.step(10_000);
  expect(afloat()).toEqual([5]);
});

test('koi rules apply to the running pond', () => {
  const pond = emptyPond({ fishCount: 2 });
  const masses = () => pond.snapshot().fish.map(({ mass }) => mass);
  feed(pond);
  const before = first(pond);
  pond.setRules({ fishCount: 4 });
  expect(first(pond)).toEqual(before);
  pond.setRules({ fishMass: 100 });
  expect(masses()).toEqual([110, 100, 100, 100]);
  pond.setRules({ maxFishMass: 105, fishCount: 2 });
  expect(masses()).toEqual([105, 100]);
  expect(apart(first(pond), before)).toBe(0);
  expect(() => pond.setRules({ fishMass: 106 })).toThrow('fishMass (106) must be at most maxFishMass (105).');
});

test('feeding the koi changes nothing for the ducks and lilies', () => {
  const [fed, none] = [8, 0].map((fishCount) => {
    const pond = createPond({ fishCount });
    for (let i = 0; i < 30; i++) {
      if (fishCount) pond.dropFood({ x: 30 * i, y: 300 });
      pond.step(100);
    }
    return { ...pond.snapshot(), fish: [], food: [] };
  });
  expect(fed).toEqual(none);
});

test('a bad koi or pellet is refused by name, and changes nothing', () => {
  const pond = emptyPond({ fishCount: 500 });
  const before = pond.save();
  expect(() => pond.addFish({ x: 1, y: 1, mass: -5 })).toThrow(/mass must be a number from 1 to 2000/);
  expect(() => pond.addFish({ x: 1, y: 1 })).toThrow('A pond holds at most 500 koi.');
  expect(() => pond.dropFood({ x: NaN, y: 1 })).toThrow(PondError);
  expect(pond.save()).toEqual(before);
});

test('a save with any koi or pellet field damaged is refused, or else runs soundly', () => {
  const pond = createPond({ maxDucks: 0 });
  pond.dropFood({ x: 500, y: 300 });
  const text = JSON.stringify(pond.save());
  for (const list of ['fish', 'food']) {
    for (const field of Object.keys(JSON.parse(text)[list][0])) {
      for (const value of [undefined, null, 'x', [], 1e300, -1e300, 0, 1, -1, 4, 999]) {
        const saved = JSON.parse(text);
        saved[list][0][field] = value;
        let loaded: Pond;
        try {
          loaded = loadPond(saved);
        } catch (error) {
          expect(error).toBeInstanceOf(PondError);
          continue;
        }
        expect(Math.abs(value as number), `${list}.${field}`).toBeLessThan(1000);
        expect(value).toBeTypeOf('number');
        loaded.step(50);
        expect(loadPond(JSON.stringify(loaded.save())).snapshot()).toEqual(loaded.snapshot());
      }
    }
  }
}, 60_000);
