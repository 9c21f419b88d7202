import { BufferAttribute, type BufferGeometry } from 'three';
import { clamp } from '../../../core/maths';
import type { Shore } from '../../sim/habitat/shore';
import { shelfWidthOf } from '../../theme/measures';
import { isAllWater, type Field } from './site';

/** Along each side of a usual box, and twice as many for a drawn shore's corners. A strip has as many cells in all. */
const CELLS = 96;
const MAX_STRETCH = 8;
const ATTRIBUTES = { place: 2, shore: 1, depth: 1, sunwardShore: 1 };

/** Makes a mesh of cells that are roughly square on this field, and returns its columns and rows. */
function divide(
  grid: BufferGeometry,
  cells: number,
  { width, height }: Field,
): [columns: number, rows: number] {
  const stretch = clamp(2 ** Math.round(Math.log2(width / height) / 2), 1 / MAX_STRETCH, MAX_STRETCH);
  const [columns, rows] = [cells * stretch, cells / stretch];
  const index = new Uint16Array(cells * cells * 6).map((_, i) => {
    const cell = Math.floor(i / 6);
    const corner = (i % 6) - (i % 6 > 2 ? 2 : 0);
    return cell + Math.floor(cell / columns) + (corner & 1) + (corner >> 1) * (columns + 1);
  });
  // Frees the old buffers.
  grid.dispose();
  grid.setIndex(new BufferAttribute(index, 1));
  for (const [name, size] of Object.entries(ATTRIBUTES))
    grid.setAttribute(name, new BufferAttribute(new Float32Array((columns + 1) * (rows + 1) * size), size));
  return [columns, rows];
}

/** Makes the mesh that carries the shore to the GPU. Each vertex has its distance from the shore, its depth, and the distance a step toward the light. */
export function survey(
  grid: BufferGeometry,
  shore: Shore,
  field: Field,
  [sunX, sunY]: readonly number[],
): void {
  const { attributes } = grid;
  const { left, top, width, height, unit } = field;
  const side = Math.min(shore.width, shore.height);
  const shelfWidth = shelfWidthOf(shore);
  const shelf = (at: number, span: number): number =>
    1 - Math.exp((-6 * Math.max(0, Math.min(at, span - at))) / side);
  const [columns, rows] = divide(grid, shore.drawing ? CELLS * 2 : CELLS, field);
  for (let i = 0; i < (columns + 1) * (rows + 1); i++) {
    const x = left + ((i % (columns + 1)) * width) / columns;
    const y = top + (Math.floor(i / (columns + 1)) * height) / rows;
    let out = shore.shownDistanceAt(x, y);
    let depth = Math.sin(clamp(out / shelfWidth, 0, 1) * 1.57);
    // A drawn shore's normal flips along the middle of a stroke.
    let sunward = shore.drawing
      ? shore.shownDistanceAt(x + sunX * 13 * unit, y + sunY * 13 * unit)
      : out + (shore.normalX * sunX + shore.normalY * sunY || 0) * 13 * unit;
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
}
