import { clamp } from '../../../core/maths';
import type { Sprites } from './sprites';

/** This many sprites are always drawn. */
const FEW = 200;
/** A sprite under this many layers of others is not seen. */
const MAX_LAYERS = 16;

/** Sprites that may lie on top of one another. `at` is where one's record starts. */
export interface Heap {
  readonly sprites: Pick<Sprites, 'count' | 'stride' | 'data'>;
  readonly offsets: { readonly placeX: number; readonly placeY: number };
  sizeAt(at: number): number;
  hide(at: number): void;
}

/**
 * Hides the sprites that lie deep under later ones, in a pond that they would cover many times over. Painting
 * 20,000 that each fill the canvas takes a graphics card seconds.
 */
export function hideBuried(heap: Heap, largestSize: number, pond: { width: number; height: number }): void {
  const { count, stride, data } = heap.sprites;
  const maxArea = MAX_LAYERS * pond.width * pond.height;
  if (count <= FEW || count * largestSize * largestSize <= maxArea) return;
  const areaAt = (at: number): number => heap.sizeAt(at) * heap.sizeAt(at);
  let area = 0;
  for (let at = 0; at < count * stride; at += stride) area += areaAt(at);
  if (area <= maxArea) return;

  // Cells are half a sprite wide, so that the sprites of a cell cover it.
  const side = Math.sqrt(area / count) / 2;
  const [across, down] = [Math.ceil(pond.width / side), Math.ceil(pond.height / side)];
  const layers = new Float32Array(across * down);
  for (let at = (count - 1) * stride; at >= 0; at -= stride) {
    const column = clamp(Math.floor(data[at + heap.offsets.placeX] / side), 0, across - 1);
    const cell = clamp(Math.floor(data[at + heap.offsets.placeY] / side), 0, down - 1) * across + column;
    if (layers[cell] >= MAX_LAYERS) heap.hide(at);
    else layers[cell] += areaAt(at) / (side * side);
  }
}
