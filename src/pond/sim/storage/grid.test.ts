import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Grid } from './grid';

const share = fc.double({ min: 0, max: 1, noNaN: true });

test('the grid finds exactly what brute force finds, also when rebuilt', () => {
  const grid = new Grid();
  const area = fc.record({
    width: fc.integer({ min: 50, max: 5000 }),
    height: fc.integer({ min: 50, max: 5000 }),
  });
  const things = fc.array(fc.tuple(share, share, fc.integer({ min: 1, max: 90 })), {
    maxLength: 300,
    size: 'max',
  });
  fc.assert(
    fc.property(area, things, fc.nat(6000), fc.nat(6000), fc.nat(900), (box, list, farX, farY, reach) => {
      const x = Float64Array.from(list, ([across]) => across * box.width);
      const y = Float64Array.from(list, ([, down]) => down * box.height);
      grid.build({ count: list.length, x, y, size: Float64Array.from(list, (thing) => thing[2]) }, box);
      const at = { x: (farX % (box.width + 200)) - 100, y: (farY % (box.height + 200)) - 100 };
      const near = (px, py) => (px - at.x) * (px - at.x) + (py - at.y) * (py - at.y) <= reach * reach;

      const found = [];
      grid.cover(at.x, at.y, reach);
      for (let line = grid.top; line <= grid.bottom; line++) {
        for (let slot = grid.firstSlot(line); slot < grid.endSlot(line); slot++) {
          if (near(grid.x[slot], grid.y[slot])) found.push(grid.row[slot]);
        }
      }
      expect(found.sort((a, b) => a - b)).toEqual([...list.keys()].filter((row) => near(x[row], y[row])));
    }),
    { seed: 1, numRuns: 300 },
  );
});
