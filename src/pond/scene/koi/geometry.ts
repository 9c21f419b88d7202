import { Float32BufferAttribute, InstancedBufferGeometry } from 'three';
import { DORSAL, FINS, TAIL } from './row';

/** Bottom first: the pelvic fins, the pectorals, the tail, the body and the dorsal fin. */
const PARTS = [2, 3, 0, 1, TAIL, FINS, DORSAL];

/** For each part, its cells along and across. Software WebGL pays dearly for each small triangle. */
export const FINE = [3, 2, 3, 2, 5, 4, 5, 4, 6, 4, 24, 1, 3, 2];
export const COARSE = [2, 1, 2, 1, 3, 2, 3, 2, 4, 2, 14, 1, 2, 1];
export const BLURRED = [0, 0, 0, 0, 1, 1, 1, 1, 2, 1, 7, 1, 0, 0];

/** One koi as sheets of triangles. A vertex's `place` is how far along and across its `part` it is. */
export function createGeometry(cells: readonly number[]): InstancedBufferGeometry {
  const places: number[] = [];
  const parts: number[] = [];
  const index: number[] = [];
  PARTS.forEach((part, i) => {
    const [rows, columns] = cells.slice(2 * i);
    for (let row = 0; rows && row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const here = parts.length;
        places.push(row / rows, (2 * column) / columns - 1);
        parts.push(part);
        const above = here - columns - 1;
        if (row && column) index.push(above - 1, above, here, above - 1, here, here - 1);
      }
    }
  });
  return new InstancedBufferGeometry()
    .setIndex(index)
    .setAttribute('place', new Float32BufferAttribute(places, 2))
    .setAttribute('part', new Float32BufferAttribute(parts, 1));
}
