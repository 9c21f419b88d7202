import { expect, test } from 'vitest';
import { bendBody } from '../../sim/koi/body';
import { Koi } from '../../sim/koi/koi';
import { flowFins } from './fins';
import { looksOf } from './looks';
import { FIN_LINES, FIRST_FIN, LINE_DOTS, ROW_TEXELS, TAIL } from './row';

test('any six koi in a row are of six varieties, and no two old koi have the same fins', () => {
  const koi = Array.from({ length: 60 }, (_, i) => looksOf({ seed: 'seed' }, i + 1, 20));
  expect(new Set(koi.slice(7, 13).map(({ variety }) => variety)).size).toBe(6);
  expect(new Set(koi.map(({ traits }) => traits.map((trait) => trait.toFixed(1)).join())).size).toBe(60);
  expect(looksOf({ seed: 'other' }, 1, 20).pattern).not.toBe(koi[0].pattern);
});

test('every second meal plainly changes two traits of the fins, and never the pattern', () => {
  for (let meals = 1; meals <= 30; meals++) {
    const [before, after] = [looksOf({ seed: 1 }, 5, meals - 1), looksOf({ seed: 1 }, 5, meals)];
    const leaps = after.traits.map((trait, i) => Math.abs(trait - before.traits[i])).filter(Boolean);
    expect(leaps).toHaveLength(meals % 2 ? 0 : 2);
    expect(Math.min(...leaps)).toBeGreaterThan(1 / 3);
    expect([after.variety, after.pattern]).toEqual([before.variety, before.pattern]);
  }
});

/** A straight koi that faces right and slips sideways for a second. Gives its tail tip's lag, then and later. */
function tailLags(hertz: number): number[] {
  const koi = Object.assign(new Koi(), { length: 100, mass: 100, headingX: 1, headingY: 0, stroke: 0 });
  Object.assign(koi, { vx: 0, vy: 0, brake: 0 });
  bendBody(koi);
  const data = new Float32Array(ROW_TEXELS * 4);
  const tip = (FIRST_FIN + (TAIL * FIN_LINES + 2) * LINE_DOTS - 1) * 4 + 1;
  flowFins(data, 0, koi, { delta: 0, fresh: true });
  const atRest = data[tip] - koi.y;
  return [
    [40, 1],
    [0, 0.1],
    [0, 2],
  ].map(([speed, seconds]) => {
    for (let frame = 0; frame < seconds * hertz; frame++) {
      koi.y += speed / hertz;
      flowFins(data, 0, koi, { delta: 1 / hertz, fresh: false });
    }
    return atRest - (data[tip] - koi.y);
  });
}

test('a fin trails a movement, flows on after it ends, and settles, alike at any frame rate', () => {
  const [moving, justAfter, later] = tailLags(30);
  expect(moving).toBeGreaterThan(8);
  expect(justAfter).toBeGreaterThan(2);
  expect(later).toBeCloseTo(0, 1);
  tailLags(120).forEach((lag, i) => expect(Math.abs(lag - [moving, justAfter, later][i])).toBeLessThan(1));
});
