import { describe, expect, test } from 'vitest';
import { createPond } from '..';
import { apart, emptyPond, record } from '../testing/ponds';

const firstDuck = (pond) => pond.snapshot().ducks[0];

describe('swimming', () => {
  test('a duck in open water goes straight, at its speed', () => {
    const pond = emptyPond();
    pond.addDuck({ x: 100, y: 100, vx: 80, vy: 60 });
    pond.step(200);
    expect(apart(firstDuck(pond), { x: 260, y: 220 })).toBeLessThan(1e-6);
  });

  test('it turns at the shore and at a rock, never touching either', () => {
    const pond = emptyPond({ hungerRate: 0 });
    pond.addRock({ x: 300, y: 300, size: 100 });
    pond.addDuck({ x: 150, y: 300, vx: 100 });
    const path = Array.from({ length: 700 }, () => (pond.step(), firstDuck(pond)));
    expect(Math.min(...path.map((duck) => apart(duck, { x: 300, y: 300 })))).toBeGreaterThan(69.9);
    expect(Math.min(...path.map((duck) => Math.min(duck.x, duck.y)))).toBeGreaterThan(19.9);
    expect(path.some((duck) => duck.vx < -80)).toBe(true);
    for (const duck of path) expect(apart({ x: duck.vx, y: duck.vy }, { x: 0, y: 0 })).toBeCloseTo(100);
  });

  test.each([true, false])('with duckCollisions %s', (duckCollisions) => {
    const pond = emptyPond({ duckCollisions });
    pond.addDuck({ x: 400, y: 300, vx: 100 });
    pond.addDuck({ x: 600, y: 300, vx: -100 });
    pond.step(200);
    const [left, right] = pond.snapshot().ducks;
    expect([left.vx < 0, right.vx > 0, left.x < right.x]).toEqual(Array(3).fill(duckCollisions));
  });
});

describe('eating', () => {
  test('a lily is eaten on the tick that it is touched, by the older of two ducks', () => {
    const pond = emptyPond({ sightRadius: 0 });
    const meals = record(pond, 'eat');
    const older = pond.addDuck({ x: 600.5, y: 300, vx: -100 });
    pond.addDuck({ x: 399.5, y: 300, vx: 100 });
    pond.addLily({ x: 500, y: 300 });
    pond.step(70);
    expect(meals).toEqual([{ duckId: older, x: 534.5, y: 300, time: 0.66 }]);
    expect(pond.snapshot().ducks.map((duck) => duck.size)).toEqual([48, 40]);
    expect(pond.stats()).toMatchObject({ lilies: 0, meals: 1 });
  });

  test.each([
    [300, 1],
    [100, 0],
    [0, 0],
  ])('with sightRadius %i a duck finds %i lilies behind it', (sightRadius, meals) => {
    const pond = emptyPond({ sightRadius });
    pond.addDuck({ x: 400, y: 300, vx: 80 });
    pond.addLily({ x: 250, y: 350 });
    pond.step(400);
    expect(pond.stats().meals).toBe(meals);
  });

  test('it goes round a rock to a lily, and never orbits one however short its reach', () => {
    const pond = emptyPond({ eatRadius: 2, hungerRate: 0 });
    pond.addRock({ x: 400, y: 300, size: 120 });
    pond.addDuck({ x: 280, y: 300, vx: 150 });
    pond.addLily({ x: 520, y: 300 });
    pond.addLily({ x: 525, y: 312 });
    pond.step(500);
    expect(pond.stats().meals).toBe(2);
  });

  test('eatRadius replaces overlap, and growth stops at maxDuckSize', () => {
    const pond = emptyPond({ eatRadius: 10, sightRadius: 0, growthPerLily: 100 });
    pond.addDuck({ x: 100, y: 300, vx: 100 });
    pond.addLily({ x: 150, y: 311 });
    pond.addLily({ x: 200, y: 309 });
    pond.step(100);
    expect(pond.snapshot().lilies).toMatchObject([{ x: 150 }]);
    expect(firstDuck(pond).size).toBe(80);
  });
});

describe('hunger', () => {
  test('a duck thins after the delay, and dies at deathSize', () => {
    const pond = emptyPond();
    const deaths = record(pond, 'death');
    pond.addDuck({ x: 500, y: 300 });
    pond.step(250);
    expect(firstDuck(pond).size).toBe(40);
    pond.step(1000);
    expect(firstDuck(pond).size).toBeCloseTo(32);
    pond.step(3100);
    expect(deaths[0].time).toBeCloseTo(42.5, 1);
    expect(pond.stats()).toMatchObject({ ducks: 0, deaths: 1 });
  });

  test('speed costs its square', () => {
    const pond = emptyPond({ hungerDelay: 0, hungerRate: 1, speedCost: 0.5 });
    pond.addDuck({ x: 100, y: 300, vx: 200 });
    pond.step(100);
    expect(firstDuck(pond).size).toBeCloseTo(37);
  });
});

describe('births and regrowth', () => {
  test('come on time and stop at their caps', () => {
    const pond = emptyPond({
      birthInterval: 2,
      maxDucks: 3,
      lilyInterval: 0.3,
      maxLilies: 4,
      sightRadius: 0,
      eatRadius: 0.01,
    });
    const births = record(pond, 'birth');
    pond.step(90);
    expect(pond.stats().lilies).toBe(3);
    pond.step(1000);
    expect(births.map((birth) => birth.time)).toEqual([2, 4, 6]);
    expect(pond.stats()).toMatchObject({ ducks: 3, births: 3, lilies: 4 });
  });

  test('an interval shorter than a tick gives several a tick', () => {
    const pond = emptyPond({ lilyInterval: 0.002, maxLilies: 100 });
    pond.step(4);
    expect(pond.stats().lilies).toBe(20);
  });

  test('in a full pond, births wait for room', () => {
    const pond = createPond({
      pondWidth: 200,
      pondHeight: 200,
      maxDucks: 5000,
      birthInterval: 0.001,
      hungerRate: 0,
    });
    pond.step(500);
    expect(pond.stats().ducks).toBeLessThan(40);
  });

  test('lilies follow the logistic curve', () => {
    const pond = emptyPond({ initialLilies: 20, maxLilies: 200, lilyGrowthRate: 0.5, lilySize: 10 });
    pond.step(440);
    // 200 / (1 + 9 e^-2.2) is 100.
    expect(Math.abs(pond.stats().lilies - 100)).toBeLessThanOrEqual(3);
  });

  test('a split shares the size above deathSize, and passes on speed', () => {
    const pond = emptyPond({ splitSize: 72 });
    const parent = pond.addDuck({ x: 500, y: 300, size: 76, vx: 123 });
    pond.step();
    expect(pond.snapshot().ducks).toMatchObject([
      { size: 42, speed: 123, parent: null },
      { size: 42, speed: 123, parent },
    ]);
    expect(pond.stats().births).toBe(1);
  });

  test('mutation spreads the young about their parent’s speed', () => {
    const pond = emptyPond({ splitSize: 72, speedMutation: 5, maxDucks: 1000 });
    for (let i = 0; i < 500; i++) pond.addDuck({ x: i * 2, y: 300, size: 72, vx: 100 });
    pond.step();
    const changes = pond
      .snapshot()
      .ducks.slice(500)
      .map((duck) => duck.speed - 100);
    expect(Math.abs(changes.reduce((sum, x) => sum + x) / 500)).toBeLessThan(0.7);
    expect(Math.sqrt(changes.reduce((sum, x) => sum + x * x, 0) / 500)).toBeCloseTo(5, 0);
  });
});
