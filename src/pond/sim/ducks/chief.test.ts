import { expect, test } from 'vitest';
import { createPond } from '..';
import { apart, emptyPond, record } from '../testing/ponds';

/** The ducks behind a chief, front first. */
function lineOf(pond, chiefId) {
  const { ducks } = pond.snapshot();
  const line = [ducks.find((duck) => (chiefId ? duck.id === chiefId : duck.role === 'chief'))];
  for (let next; (next = ducks.find((duck) => duck.follows === line.at(-1).id));) line.push(next);
  return line;
}

function parade(options = {}) {
  const pond = emptyPond({ initialDucks: 4, ...options });
  return { pond, chief: pond.addDuck({ x: 500, y: 300, size: 64, vx: 80 }) };
}

test('a big duck is crowned, whistles on time, and steps down when it thins', () => {
  const { pond, chief } = parade();
  const [crowned, whistles, ended] = (['chief', 'whistle', 'stepDown'] as const).map((name) =>
    record(pond, name),
  );
  pond.step(1000);
  expect(lineOf(pond, chief)).toHaveLength(5);
  pond.step(400);
  expect(crowned).toMatchObject([{ duckId: chief, time: 0.01 }]);
  expect(whistles).toMatchObject([0.01, 3.01, 6.01, 9.01, 12.01].map((time) => ({ duckId: chief, time })));
  expect(ended[0].time).toBeCloseTo(12.5, 1);
  const { ducks } = pond.snapshot();
  expect(ducks).toMatchObject(Array(5).fill({ role: 'free', follows: null }));
  expect(new Set(ducks.map((duck) => Math.sign(duck.vx) * 2 + Math.sign(duck.vy))).size).toBeGreaterThan(1);
});

test('a newborn joins the end, and the line closes over a death', () => {
  const { pond, chief } = parade({ hungerRate: 0 });
  pond.step(500);
  const before = lineOf(pond, chief).map((duck) => duck.id);
  const frail = pond.addDuck({ x: 500, y: 300, size: 20 });
  pond.step(10);
  const last = pond.addDuck({ x: 100, y: 100 });
  pond.step(10);
  expect(lineOf(pond, chief).map((duck) => duck.id)).toEqual([...before, frail, last]);
  pond.setRules({ deathSize: 25 });
  pond.step();
  expect(lineOf(pond, chief).map((duck) => duck.id)).toEqual([...before, last]);
});

test('with two chiefs each duck joins the nearer, and the rules can end it all', () => {
  const pond = emptyPond({ maxChiefs: 2, hungerRate: 0 });
  const [west, east] = [200, 800].map((x) => pond.addDuck({ x, y: 300, size: 70 }));
  const [nearEast, nearWest] = [700, 300].map((x) => pond.addDuck({ x, y: 150 }));
  pond.step();
  expect(lineOf(pond, west)[1].id).toBe(nearWest);
  expect(lineOf(pond, east)[1].id).toBe(nearEast);
  pond.setRules({ followChief: false });
  pond.step();
  expect(pond.snapshot().ducks.map((duck) => duck.role)).toEqual(['chief', 'chief', 'free', 'free']);
  pond.setRules({ maxChiefs: 0 });
  pond.step();
  expect(pond.stats().chiefs).toBe(0);
});

test.each([
  ['open water', { rockCount: 0 }],
  ['the default rocks', {}],
  ['a rock garden', { rockCount: 10 }],
  ['a box with a wide gap', { shore: 'rectangle' as const, followGap: 24 }],
])('in %s the line is even, smooth, and on the chief’s path', (_, options) => {
  const counts = { samples: 0, uneven: 0, astray: 0, sharp: 0, piled: 0 };
  for (let seed = 1; seed <= 6; seed++) {
    const pond = createPond({ seed, initialDucks: 7, hungerRate: 0, fishCount: 0, ...options });
    while (pond.stats().chiefs === 0) pond.step(10);
    const path = [];
    for (let tick = 0, before; tick < 5000; tick += 4) {
      pond.step(4);
      const line = lineOf(pond, 0);
      path.push(line[0]);
      line.forEach((duck, rank) => {
        if (rank === 0 || tick < 1500) return;
        const gap = apart(duck, line[rank - 1]) - (duck.size + line[rank - 1].size) / 2;
        const swerve = apart({ x: duck.vx, y: duck.vy }, { x: before[rank].vx, y: before[rank].vy });
        counts.samples++;
        if (Math.abs(gap - pond.rules.followGap) > 7) counts.uneven++;
        if (!path.slice(-400).some((spot) => apart(spot, duck) < 12)) counts.astray++;
        if (swerve > 15) counts.sharp++;
        if (line.some((other) => other !== duck && apart(other, duck) < (duck.size + other.size) / 3))
          counts.piled++;
      });
      before = line;
    }
  }
  expect(counts.samples).toBe(6 * 6 * 875);
  for (const fault of ['uneven', 'astray', 'sharp', 'piled']) {
    expect(counts[fault] / counts.samples, fault).toBeLessThan(0.02);
  }
});
