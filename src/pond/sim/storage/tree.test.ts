import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Tree } from './tree';

// Few places, so that heaps and ties are common.
const place = fc.integer({ min: 0, max: 12 });
const discs = fc.array(fc.tuple(place, place, fc.integer({ min: 0, max: 4 })), {
  maxLength: 150,
  size: 'max',
});

test('the tree gives the answers of a plain loop, ties included', () => {
  fc.assert(
    fc.property(discs, place, place, fc.nat(6), (list, atX, atY, limit) => {
      const [x, y, radius] = [0, 1, 2].map((field) => Float64Array.from(list, (disc) => disc[field]));
      const squared = list.map(([px, py]) => (px - atX) * (px - atX) + (py - atY) * (py - atY));
      const toEdge = squared.map((each, i) => Math.sqrt(each) - radius[i]);
      const least = (scores: number[]): number => scores.indexOf(Math.min(limit, ...scores));

      expect(new Tree({ count: list.length, x, y }).nearest(atX, atY, limit)).toBe(least(squared));
      const tree = new Tree({ count: list.length, x, y, radius });
      expect(tree.nearest(atX, atY, limit)).toBe(least(toEdge));
      expect(tree.firstOver(atX, atY)).toBe(toEdge.findIndex((distance) => distance <= 0));
    }),
    { seed: 1, numRuns: 300 },
  );
});
