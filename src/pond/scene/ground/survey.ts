import { BufferAttribute, BufferGeometry } from 'three';
import { clamp } from '../../../core/maths';
import type { Shore } from '../../sim/habitat/shore';
import { isAllWater, type Field } from './site';

const CELLS = 96;

/** The mesh that carries the shore's shape to the GPU. */
export function createGrid(): BufferGeometry {
  const index = new Uint16Array(CELLS * CELLS * 6);
  for (let i = 0; i < index.length; i++) {
    const cell = Math.floor(i / 6);
    const corner = (i % 6) - (i % 6 > 2 ? 2 : 0);
    index[i] = cell + Math.floor(cell / CELLS) + (corner & 1) + (corner >> 1) * (CELLS + 1);
  }
  const attribute = (size: number): BufferAttribute =>
    new BufferAttribute(new Float32Array((CELLS + 1) ** 2 * size), size);
  return new BufferGeometry()
    .setIndex(new BufferAttribute(index, 1))
    .setAttribute('place', attribute(2))
    .setAttribute('shore', attribute(1))
    .setAttribute('depth', attribute(1))
    .setAttribute('sunwardShore', attribute(1));
}

/** Gives each vertex its distance from the shore, its depth, and the distance a step toward the light. */
export function survey(grid: BufferGeometry, shore: Shore, field: Field): void {
  const { attributes } = grid;
  const { left, top, width, height, unit } = field;
  const side = Math.min(shore.width, shore.height);
  const shelf = (at: number, span: number): number =>
    1 - Math.exp((-6 * Math.max(0, Math.min(at, span - at))) / side);
  for (let i = 0; i < attributes.place.count; i++) {
    const x = left + ((i % (CELLS + 1)) * width) / CELLS;
    const y = top + (Math.floor(i / (CELLS + 1)) * height) / CELLS;
    let out = shore.distanceAt(x, y);
    let depth = Math.sin(clamp(out / side / 0.39, 0, 1) * 1.57);
    let sunward = out - (shore.normalX * 0.6 + shore.normalY * 0.8 || 0) * 13 * unit;
    if (!shore.natural) {
      // The distance to a rectangle has creases, and a product of its two sides' shelves does not.
      depth = 0.25 + 0.75 * shelf(x, shore.width) * shelf(y, shore.height);
      // A side that lies along the edge of the box has no shore to show.
      const toKerb = left < top ? Math.min(x, shore.width - x) : Math.min(y, shore.height - y);
      sunward = out = Math.min(depth * 170 * unit, isAllWater(shore, field) ? Infinity : toKerb + 8 * unit);
    }
    attributes.place.setXY(i, x, y);
    attributes.shore.setX(i, out / unit);
    attributes.depth.setX(i, depth);
    attributes.sunwardShore.setX(i, sunward / unit);
  }
  for (const attribute of Object.values(attributes)) attribute.needsUpdate = true;
}
