import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../core/random';
import { createPond, loadPond, type Pond } from '..';
import { engineOf } from '../api/pond';
import { anyRules, apart, emptyPond } from '../testing/ponds';
import { bendBody, dotMass } from './body';
import { Koi, MAX_DOTS } from './koi';

const NO_DUCKS = { maxDucks: 0, maxLilies: 0 };
const first = (pond: Pond) => pond.snapshot().fish[0];

/** The sharpest joint in degrees, the worst link against its set length, and the least water round a dot. */
function inspect(pond: Pond, worst = { bend: 0, stretch: 0, water: Infinity }) {
  const { terrain } = engineOf(pond).world;
  for (const { spine, length } of pond.snapshot().fish) {
    const link = length / (spine.length - 1);
    spine.forEach((dot, i) => {
      worst.water = Math.min(worst.water, terrain.probe(dot.x, dot.y, 10).distance);
      if (i > 0) worst.stretch = Math.max(worst.stretch, Math.abs(apart(dot, spine[i - 1]) / link - 1));
      if (i < 2) return;
      const bend = 2 * Math.acos(Math.min(1, apart(dot, spine[i - 2]) / (2 * link)));
      worst.bend = Math.max(worst.bend, (bend * 180) / Math.PI);
    });
  }
  return worst;
}

test('bending alone moves the nose and the tail, but not the centre of mass', () => {
  const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
  const curls = fc.array(between(-4, 4), { minLength: MAX_DOTS, maxLength: MAX_DOTS });
  fc.assert(
    fc.property(between(10, 400), between(0, 1), curls, (length, phase, curl) => {
      const koi = Object.assign(new Koi(), { length, phase, headingX: 1, headingY: 0, stroke: 1 });
      koi.curl.set(curl);
      bendBody(koi);
      for (const offsets of [koi.dotX, koi.dotY]) {
        const dots = offsets.slice(0, koi.dots);
        expect(dots.reduce((sum, at, dot) => sum + at * dotMass(dot / (koi.dots - 1)), 0)).toBeCloseTo(0, 9);
      }
      // The body recoils, so the nose cannot have stayed on the line that it points along.
      expect(Math.abs(koi.dotY[0])).toBeGreaterThan(0);
    }),
    { seed: 1 },
  );
});

test('with its tail still, a koi glides straight to a stop; its tail starts it again, head first', () => {
  const pond = emptyPond({ pondWidth: 5000, pondHeight: 5000, fishCount: 1 });
  pond.step(150);
  pond.setRules({ fishSpeed: 0 });
  pond.step(100);
  const strides = Array.from({ length: 20 }, () => {
    const before = first(pond);
    pond.step(100);
    return apart(before, first(pond));
  });
  expect(strides[0]).toBeGreaterThan(10);
  expect(strides).toEqual(strides.toSorted((a, b) => b - a));
  expect(strides.at(-1)).toBeLessThan(0.01);

  const atRest = first(pond);
  pond.setRules({ fishSpeed: 45 });
  while (apart(atRest, first(pond)) < 15 && pond.stats().time < 30) pond.step();
  expect(apart(first(pond), atRest.spine[0])).toBeLessThan(apart(atRest, atRest.spine[0]) - 5);
});

test.each([20, 45, 100])(
  'a koi wanders the whole pond in bursts and glides, at about %i px/s',
  (fishSpeed) => {
    const pond = emptyPond({ fishCount: 1, fishSpeed });
    const visited = new Set<number>();
    const speeds = Array.from({ length: 3000 }, () => {
      const before = first(pond);
      pond.step(20);
      visited.add(Math.floor(before.x / 250) * 2 + Math.floor(before.y / 300));
      return apart(before, first(pond)) / 0.2 / fishSpeed;
    }).sort((a, b) => a - b);
    expect(speeds[1500]).toBeGreaterThan(0.75);
    expect(speeds[1500]).toBeLessThan(1.25);
    expect(speeds[2700] / speeds[300]).toBeGreaterThan(1.8);
    expect(visited.size).toBe(8);
  },
);

test('in an hour among rocks, fed for half of it, no spine kinks and no koi leaves the water', () => {
  const pond = createPond({ ...NO_DUCKS, rockCount: 8, growthPerPellet: 1 });
  const random = new Random(1);
  const worst = inspect(pond);
  for (let tick = 0; tick < 360_000; tick += 25) {
    if (tick % 500 === 0 && tick % 60_000 < 30_000)
      pond.dropFood({ x: random.between(0, 1000), y: random.between(0, 600) });
    pond.step(25);
    inspect(pond, worst);
  }
  expect(first(pond).mass).toBeGreaterThan(120);
  expect(worst.bend).toBeLessThan(24.5);
  expect(worst.stretch).toBeLessThan(1e-9);
  expect(worst.water).toBeGreaterThan(0);
}, 120_000);

test('a koi gets out of a dead end too narrow to turn in', () => {
  const pond = emptyPond();
  const walls = [255, 345].map((y) => ({ x: 500, y, width: 300, height: 60 }));
  engineOf(pond).setObstacles([...walls, { x: 680, y: 300, width: 60, height: 150 }]);
  pond.addFish({ x: 150, y: 300, mass: 200 });
  const inside = { x: 570, y: 300, headingX: 1, headingY: 0, vx: 0, vy: 0, openWater: 0 };
  const { length } = Object.assign(engineOf(pond).world.fish[0], inside);
  while (first(pond).x > 330 && pond.stats().time < 120) {
    pond.step(10);
    expect(inspect(pond).water).toBeGreaterThan(0);
    expect(first(pond).length).toBe(length);
  }
  expect(first(pond).x).toBeLessThanOrEqual(330);
});

test('a new shape, a rock or a page obstacle never leaves a koi or a pellet on land', () => {
  const pond = createPond({ ...NO_DUCKS, fishCount: 8, fishSightRadius: 0 });
  const engine = engineOf(pond);
  pond.dropFood({ x: 500, y: 300 });
  for (const change of [
    () => pond.addRock({ ...first(pond), size: 120 }),
    () => engine.setObstacles([{ x: 500, y: 300, width: 400, height: 200 }]),
    () => engine.setBoxShape(0.4),
    () => pond.setRules({ fishMass: 200 }),
    () => pond.setRules({ pondWidth: 300, pondHeight: 200, rockCount: 0 }),
  ]) {
    change();
    expect(inspect(pond).water).toBeGreaterThan(0);
    const [pellet] = pond.snapshot().food;
    expect(engine.world.terrain.nearestWater(pellet, 1)).toEqual({ x: pellet.x, y: pellet.y });
  }
});

test('under any rules koi stay whole and in the water, and a save goes on exactly as the pond does', () => {
  const koiRules = fc.record({
    fishCount: fc.integer({ min: 1, max: 4 }),
    fishMass: fc.integer({ min: 1, max: 400 }),
    growthPerPellet: fc.integer({ min: 0, max: 100 }),
    fishSpeed: fc.integer({ min: 0, max: 500 }),
    fishDashSpeed: fc.integer({ min: 0, max: 500 }),
    fishSightRadius: fc.integer({ min: 0, max: 2500 }),
    maxFood: fc.integer({ min: 1, max: 8 }),
    foodLifetime: fc.integer({ min: 0, max: 10 }),
  });
  fc.assert(
    fc.property(anyRules, koiRules, ({ seed, pondWidth, pondHeight, shore, rockCount, rockSize }, koi) => {
      const pond = createPond({
        seed,
        pondWidth,
        pondHeight,
        shore,
        rockCount,
        rockSize,
        ...NO_DUCKS,
        ...koi,
      });
      const random = new Random(seed!);
      const worst = inspect(pond);
      for (let i = 0; i < 150; i++) {
        if (i % 15 === 0) pond.dropFood({ x: random.between(-50, 1500), y: random.between(-50, 1000) });
        pond.step(7);
        inspect(pond, worst);
      }
      expect(worst.bend).toBeLessThan(24.5);
      expect(worst.stretch).toBeLessThan(1e-9);
      expect(worst.water).toBeGreaterThan(0);
      const copy = loadPond(JSON.stringify(pond.save()));
      expect(copy.snapshot()).toEqual(pond.snapshot());
      for (const each of [pond, copy]) each.step(300);
      expect(copy.save()).toEqual(pond.save());
    }),
    { seed: 1, numRuns: 25 },
  );
}, 120_000);
