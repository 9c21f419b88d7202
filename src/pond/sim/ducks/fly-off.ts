import type { World } from '../world';
import { emitDuckEvent, removeDucks } from './ducks';
import { CHIEF } from './layout';
import { stepDown } from './lines';

/** The ducks in these rows leave, which is no death. */
export function flyOff(world: World, rows: readonly number[]): void {
  if (rows.length === 0) return;
  for (const row of rows) {
    if (world.ducks.role[row] === CHIEF) stepDown(world, row);
    emitDuckEvent(world, 'flyOff', row);
  }
  removeDucks(world, Int32Array.from(rows).sort(), rows.length);
}
