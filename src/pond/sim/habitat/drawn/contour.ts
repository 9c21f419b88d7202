import type { Point } from '../../api/types';
import type { Ring } from '../shore';
import type { DistanceField } from './distance-field';

/** Only every third node is read, which is enough for a wash of colour. */
const STRIDE = 3;
/** A cell's corners, clockwise. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** The outlines of all that is further than `level` from the bank, by marching squares. */
export function traceContour({ cell, columns, rows, distances }: DistanceField, level: number): Ring[] {
  const [across, down] = [Math.ceil(columns / STRIDE) + 1, Math.ceil(rows / STRIDE) + 1];
  // All round the grid is low, so that every outline closes.
  const heightAt = (column: number, row: number): number =>
    column < 0 || row < 0 || column >= across || row >= down
      ? -cell
      : distances[Math.min(row * STRIDE, rows - 1) * columns + Math.min(column * STRIDE, columns - 1)] -
        level;
  /** By the side of a cell on which it lies: a point of an outline, and the side of the next. */
  const steps = new Map<number, Point & { next: number }>();
  for (let row = -1; row < down; row++) {
    for (let column = -1; column < across; column++) {
      const heights = CORNERS.map(([x, y]) => heightAt(column + x, row + y));
      const sideOf = (corner: number): number => {
        const [from, to] = [CORNERS[corner % 4], CORNERS[(corner + 1) % 4]];
        return (2 * row + from[1] + to[1]) * 4 * across + 2 * column + from[0] + to[0];
      };
      heights.forEach((height, corner) => {
        const after = (corner + 1) % 4;
        if (height > 0 || heights[after] <= 0) return;
        let last = after;
        while (heights[(last + 1) % 4] > 0) last++;
        const share = height / (height - heights[after]);
        const [x, y] = CORNERS[corner].map((start, axis) => start + (CORNERS[after][axis] - start) * share);
        steps.set(sideOf(corner), {
          x: (column + x) * STRIDE * cell,
          y: (row + y) * STRIDE * cell,
          next: sideOf(last),
        });
      });
    }
  }
  const rings: Point[][] = [];
  for (const start of steps.keys()) {
    const ring: Point[] = [];
    for (let side = start, step; (step = steps.get(side)); side = step.next) {
      ring.push(step);
      steps.delete(side);
    }
    rings.push(ring);
  }
  return rings;
}
