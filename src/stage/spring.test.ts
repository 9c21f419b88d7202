import { expect, test, vi } from 'vitest';
import { Spring } from './spring';

const BOUNCY = { tension: 170, friction: 9, precision: 0.001 };

function run(spring: Spring, ms: number, frameMs = 10) {
  return Array.from({ length: ms / frameMs }, () => (spring.advance(frameMs), spring.value));
}

test.each([8, 16, 32])(
  'it follows the damped oscillator in frames of %i ms, and comes to rest',
  (frameMs) => {
    const spring = new Spring(1);
    spring.start(0, BOUNCY);
    const decay = BOUNCY.friction / 2;
    const rate = Math.sqrt(BOUNCY.tension - decay ** 2);
    run(spring, 3200, frameMs).forEach((value, frame) => {
      const t = ((frame + 1) * frameMs) / 1000;
      const exact = Math.exp(-decay * t) * (Math.cos(rate * t) + (decay / rate) * Math.sin(rate * t));
      expect(Math.abs(value - exact)).toBeLessThan(0.01);
    });
    expect([spring.value, spring.needsFrames]).toEqual([0, false]);
  },
);

test('a clamped one waits, never passes its target, and lands once, in a quarter of its period', () => {
  const [spring, onRest] = [new Spring(0), vi.fn()];
  spring.start(3, { tension: 16, friction: 0, precision: 0.003, clamp: true }, { delayMs: 200, onRest });
  expect([spring.isMoving, spring.needsFrames]).toEqual([false, true]);
  const values = run(spring, 1000);
  expect(values.lastIndexOf(0)).toBe(18);
  expect(Math.max(...values)).toBe(3);
  expect(values.indexOf(3)).toBe(19 + Math.floor((50 * Math.PI) / 4));
  expect(onRest).toHaveBeenCalledOnce();
});

test('a new motion keeps the velocity, and cancels those asked for before it', () => {
  const [spring, onRest] = [new Spring(0), vi.fn()];
  spring.start(1, BOUNCY, { onRest });
  spring.start(5, BOUNCY, { delayMs: 500, onRest });
  const before = run(spring, 100).at(-1)!;
  spring.start(-1, BOUNCY);
  expect(run(spring, 10)[0]).toBeGreaterThan(before);
  expect(run(spring, 4000).at(-1)).toBe(-1);
  expect(onRest).not.toHaveBeenCalled();
});

test('a long frame ends a delay, but does not skip the motion', () => {
  const spring = new Spring(0);
  spring.start(1, BOUNCY, { delayMs: 900 });
  spring.advance(1000);
  expect(spring.value).toBeGreaterThan(0.1);
  expect(spring.value).toBeLessThan(0.5);
  spring.set(7);
  expect([run(spring, 100).at(-1), spring.needsFrames]).toEqual([7, false]);
});
