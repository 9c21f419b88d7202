import { magnitude } from '../../../../core/maths';
import type { DistanceField } from './distance-field';

/** A duck may squeeze in where the bank is this share of its radius away. */
const SQUEEZE = 0.8;
/** Room in which its middle can travel fewer of its radii than this is a puddle. */
const MIN_TRAVEL = 4;

/**
 * The water that animals use. A duck in a puddle could only spin, so a pool that is all puddle counts as land, and a
 * puddle on a thin stroke as no wider than the stroke. The roomiest place always stays.
 */
export function withoutPuddles(field: DistanceField, radius: number): DistanceField {
  const distances = field.distances.slice();
  const limit = Math.fround(radius * SQUEEZE);
  const rooms = findRegions(field, limit).map((nodes) => ({ nodes, span: spanOf(field, nodes) }));
  const enough = Math.min(
    radius * MIN_TRAVEL,
    rooms.reduce((most, { span }) => Math.max(most, span), 0),
  );
  for (const { nodes, span } of rooms) if (span < enough) for (const node of nodes) distances[node] = limit;
  for (const pool of rooms.length ? findRegions(field, 0) : []) {
    if (pool.every((node) => distances[node] <= limit))
      for (const node of pool) distances[node] = -field.cell;
  }
  return { ...field, distances };
}

/** The connected sets of nodes that are further than this from the bank. */
function findRegions({ columns, distances }: DistanceField, beyond: number): number[][] {
  const seen = new Uint8Array(distances.length);
  const regions: number[][] = [];
  const join = (region: number[], node: number): void => {
    if (node < 0 || node >= seen.length || seen[node] || distances[node] <= beyond) return;
    seen[node] = 1;
    region.push(node);
  };
  for (let start = 0; start < distances.length; start++) {
    if (seen[start] || distances[start] <= beyond) continue;
    const region: number[] = [];
    join(region, start);
    for (const node of region) {
      if (node % columns > 0) join(region, node - 1);
      if (node % columns < columns - 1) join(region, node + 1);
      join(region, node - columns);
      join(region, node + columns);
    }
    regions.push(region);
  }
  return regions;
}

/** The diagonal of the box round some nodes. */
function spanOf({ columns, cell }: DistanceField, nodes: readonly number[]): number {
  let [left, right, top, bottom] = [Infinity, 0, Infinity, 0];
  for (const node of nodes) {
    left = Math.min(left, node % columns);
    right = Math.max(right, node % columns);
    top = Math.min(top, Math.floor(node / columns));
    bottom = Math.max(bottom, Math.floor(node / columns));
  }
  return magnitude(right - left, bottom - top) * cell;
}
