import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Clock } from './clock';

/** A clock on a device where each tick costs this many ms. */
function device(tickCost = 0) {
  const state = { time: 0, ticks: 0 };
  const clock = new Clock(() => ((state.time += tickCost), ++state.ticks > 0), { now: () => state.time });
  return { state, clock };
}

test.each([30, 60, 75, 90, 120, 144])('runs 1000 ticks in 10 s at %i Hz', (hertz) => {
  const { state, clock } = device();
  for (let frame = 0; frame <= hertz * 10; frame++) clock.frame(5000 + (frame * 1000) / hertz);
  expect(state.ticks).toBe(1000);
});

test('ticks and alpha add up to the time passed, for any frames and speed', () => {
  const gaps = fc.array(fc.double({ min: 0.1, max: 99, noNaN: true }));
  const adds = fc.property(gaps, fc.integer({ min: 0, max: 100 }), (frames, speed) => {
    const { state, clock } = device();
    clock.speed = speed;
    let now = 0;
    clock.frame(now);
    for (const gap of frames) clock.frame((now += gap));
    expect(state.ticks + clock.alpha).toBeCloseTo((now * speed) / 10, 3);
    expect(clock.alpha).toBeLessThan(1);
  });
  fc.assert(adds, { seed: 1 });
});

test('makes up nothing after a rest, and a tenth of a second at most after a stall', () => {
  const { state, clock } = device();
  clock.frame(0);
  clock.rest();
  clock.frame(600_000);
  expect(state.ticks).toBe(0);
  clock.frame(1_200_000);
  expect(state.ticks).toBe(10);
});

test.each([0.05, 3, 40])('frames stay short at 100× when a tick costs %f ms', (cost) => {
  const { state, clock } = device(cost);
  clock.speed = 100;
  let longest = 0;
  for (let frame = 0; frame < 200; frame++) {
    const start = state.time;
    clock.frame(start);
    state.time += 16;
    longest = Math.max(longest, state.time - start);
  }
  expect(longest).toBeLessThan((16 + cost) / 0.6 + 1);
  expect(state.ticks).toBeGreaterThanOrEqual(199);
});

test('a tick can end the frame', () => {
  let ticks = 0;
  const clock = new Clock(() => ++ticks < 3, { now: () => 0 });
  clock.frame(0);
  clock.frame(100);
  expect(ticks).toBe(3);
});
