import { expect, test } from 'vitest';
import { Random } from '../../../core/random';
import { hideBuried } from './buried';

const pond = { width: 1000, height: 600 };
const random = new Random(1, 'test');
const anywhere = (): number[] => [random.next() * pond.width, random.next() * pond.height];

/** The indexes of the sprites that are left to draw. */
function shown(places: number[][], size: number): number[] {
  const left = new Set(places.keys());
  const sprites = { count: places.length, stride: 2, data: Float32Array.from(places.flat()) };
  const offsets = { placeX: 0, placeY: 1 };
  hideBuried({ sprites, offsets, sizeAt: () => size, hide: (at) => left.delete(at / 2) }, size, pond);
  return [...left];
}

test('a pond that is merely full shows every sprite', () => {
  expect(shown(Array.from({ length: 5000 }, anywhere), 40)).toHaveLength(5000);
});

test.each([40, 300, 2000])('of 20,000 sprites of %i px, the topmost are drawn, in a few layers', (size) => {
  const left = shown(Array.from({ length: 20_000 }, anywhere), size);
  const layers = (left.length * size * size) / (pond.width * pond.height);
  expect(layers).toBeGreaterThan(12);
  expect(layers).toBeLessThan(30);
  expect(left).toContain(19_999);
});

test('an old sprite that lies apart from a heap is drawn', () => {
  const heap = Array.from({ length: 20_000 }, () => [800, 300]);
  expect(shown([[100, 300], ...heap], 100)).toEqual([0, 19_997, 19_998, 19_999, 20_000]);
});
