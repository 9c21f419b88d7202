import { DEATH_CAUSES, type DeathCause } from '../storage/events';
import type { World } from '../world';
import { emitDuckEvent, removeDucks } from './ducks';
import { CHIEF } from './layout';
import { stepDown } from './lines';

/** Counts a duck's death and tells of it. The caller then removes its row. */
export function die(world: World, row: number, cause: DeathCause): void {
  const { events, totals } = world;
  if (world.ducks.role[row] === CHIEF) stepDown(world, row);
  emitDuckEvent(world, 'death', row);
  events.cause[events.count - 1] = DEATH_CAUSES.indexOf(cause);
  totals.deaths++;
  if (cause !== 'starved') totals[cause]++;
}

export function kill(world: World, rows: readonly number[], cause: DeathCause): void {
  for (const row of rows) die(world, row, cause);
  if (rows.length > 0) removeDucks(world, Int32Array.from(rows).sort(), rows.length);
}
