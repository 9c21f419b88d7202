import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createPond, type PondOptions } from '../sim';
import { engineOf } from '../sim/api/pond';
import { boxToPond, fitPond } from './fit';
import { drawPoster } from './poster';
import { resolveTheme } from './theme';

const posterOf = (options: PondOptions, palette = resolveTheme('day')) =>
  drawPoster(engineOf(createPond(options)).world, palette);
const side = fc.integer({ min: 200, max: 5000 });

it('draws a pond of any shape with nothing but numbers', () => {
  const shore = fc.constantFrom(...(['natural', 'rectangle', 'island', 'stream'] as const));
  fc.assert(
    fc.property(fc.record({ seed: fc.nat(), pondWidth: side, pondHeight: side, shore }), (options) => {
      const { viewBox, paths } = posterOf(options);
      expect(viewBox).toBe(`0 0 ${options.pondWidth} ${options.pondHeight}`);
      for (const { d } of paths) expect(d).toMatch(/^M[-\d., MQqaAz]+$/);
    }),
    { seed: 1, numRuns: 20 },
  );
});

it("paints in the theme's colours", () => {
  const fills = posterOf({}, resolveTheme({ deep: 'navy' })).paths.map(({ fill }) => fill);
  expect(fills).toContain('navy');
  expect(fills[0]).toMatch(/^var\(--pond-grass, #/);
});

it('stays small however full the pond is', () => {
  const bytes = (options: PondOptions) =>
    [...new Set(posterOf(options).paths.map(({ d }) => d))].join().length;
  expect(bytes({ initialDucks: 3000, initialLilies: 3000, rockCount: 300 })).toBeLessThan(
    bytes({
      initialDucks: 40,
      initialLilies: 40,
      rockCount: 40,
      rockSize: 5,
      duckSize: 20,
      chiefSize: 30,
      maxDuckSize: 30,
    }) * 1.3,
  );
});

it('centres the pond in any box, as large as fits', () => {
  const size = fc.record({ width: side, height: side });
  fc.assert(
    fc.property(size, size, (box, pond) => {
      const fit = fitPond(box, pond);
      const middle = boxToPond(fit, box.width / 2, box.height / 2);
      expect(middle.x).toBeCloseTo(pond.width / 2);
      expect(middle.y).toBeCloseTo(pond.height / 2);
      expect(Math.min(fit.left, fit.top)).toBeCloseTo(0);
    }),
    { seed: 1 },
  );
});
