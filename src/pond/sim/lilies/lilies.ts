import { addRow, removeRows } from '../storage/columns';
import type { Grid } from '../storage/grid';
import { noteEvent, type World } from '../world';
import { lilyLayout } from './layout';

/** A new lily at the terrain's point. Returns its row. */
export function createLily(world: World): number {
  const { lilies, terrain } = world;
  const row = addRow(lilies, lilyLayout);
  lilies.id[row] = ++world.lastId.lily;
  lilies.x[row] = terrain.x;
  lilies.y[row] = terrain.y;
  lilies.bornAt[row] = world.tick;
  return row;
}

/** Removes lilies by rising row. */
export function removeLilies(world: World, rows: Int32Array, count: number): void {
  const { lilies, events } = world;
  for (let i = 0; i < count; i++) {
    const event = noteEvent(world, 'lilyGone', lilies.id[rows[i]]);
    events.x[event] = lilies.x[rows[i]];
    events.y[event] = lilies.y[rows[i]];
    events.size[event] = world.rules.lilySize;
  }
  removeRows(lilies, lilyLayout, rows, count);
  world.lilyGrid.stale = true;
}

/** The lily grid, holding every lily. */
export function indexedLilies({ lilyGrid, lilies, shore }: World): Grid {
  if (lilyGrid.stale || lilyGrid.count < lilies.count) lilyGrid.build(lilies, shore);
  return lilyGrid;
}
