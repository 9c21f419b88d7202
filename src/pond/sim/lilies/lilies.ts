import type { Point, Thing } from '../api/types';
import type { Newcomer } from '../habitat/free-spot';
import { addRow, removeRows } from '../storage/columns';
import { emit } from '../storage/events';
import type { Grid } from '../storage/grid';
import { takeId } from '../storage/ids';
import type { World } from '../world';
import { lilyLayout } from './layout';

/** Returns its row. */
export function createLily(world: World, { x, y }: Point): number {
  const { lilies } = world;
  const id = takeId(world, 'lily');
  const row = addRow(lilies, lilyLayout);
  lilies.id[row] = id;
  lilies.x[row] = x;
  lilies.y[row] = y;
  lilies.bornAt[row] = world.tick;
  return row;
}

/** No lily grows so near a solid that a full-grown duck with a short reach could never eat it. */
export function seedling({ rules, random }: World): Newcomer {
  const radius = rules.lilySize / 2;
  const inReach = rules.eatRadius > 0 ? rules.maxDuckSize / 2 - rules.eatRadius : 0;
  return { random: random.lilies, radius, clearance: Math.max(radius, inReach) };
}

/** Removes lilies by rising row. */
export function removeLilies(world: World, rows: Int32Array, count: number): void {
  const { lilies, events, rules } = world;
  for (let i = 0; i < count; i++) {
    const row = rows[i];
    emit(events, 'lilyGone', {
      id: lilies.id[row],
      x: lilies.x[row],
      y: lilies.y[row],
      size: rules.lilySize,
    });
  }
  removeRows(lilies, lilyLayout, rows, count);
  world.lilyGrid.stale = true;
}

/** The lily grid, holding every lily. */
export function indexedLilies({ lilyGrid, lilies, shore }: World): Grid {
  if (lilyGrid.stale || lilyGrid.count < lilies.count) lilyGrid.build(lilies, shore);
  return lilyGrid;
}

export function describeLilies({ lilies: { count, id, x, y } }: World): Thing[] {
  return Array.from({ length: count }, (_, row) => ({ id: id[row], x: x[row], y: y[row] }));
}
