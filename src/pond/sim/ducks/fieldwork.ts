// What a student can do to a flock. No duck of a list dies, so there the first two do nothing.
import { magnitude } from '../../../core/maths';
import type { Haul, Point } from '../api/types';
import { checkNumber, checkPoint } from '../config/check';
import { emit } from '../storage/events';
import { timeOf, type World } from '../world';
import { kill } from './die';

/** A duck can be caught from this far outside its body: fingers are wide, and ducks move. */
const GRASP = 24;
export const MAX_HAULS = 200;

/** The row of the duck whose body is nearest to a place, if that is within reach; or -1. */
export function findNearestDuck({ ducks }: World, at: Point, reach: number): number {
  let [nearest, least] = [-1, reach];
  for (let row = 0; row < ducks.count; row++) {
    const gap = magnitude(ducks.x[row] - at.x, ducks.y[row] - at.y) - ducks.size[row] / 2;
    if (gap < least) [nearest, least] = [row, gap];
  }
  return nearest;
}

export function catchDuck(world: World, at: Point): number | null {
  const row = findNearestDuck(world, checkPoint(at), GRASP);
  if (row < 0 || world.isListed) return null;
  const id = world.ducks.id[row];
  world.totals.caughtDark += world.ducks.dark[row];
  kill(world, [row], 'caught');
  return id;
}

export function cull(world: World, share: number): number {
  const { count } = world.ducks;
  const wanted = Math.round(count * checkNumber('share', share, 0, 1));
  const rows: number[] = [];
  for (let row = 0; row < count && !world.isListed; row++)
    if (world.random.culls.below(count - row) < wanted - rows.length) rows.push(row);
  kill(world, rows, 'culled');
  return rows.length;
}

export function castNet(world: World, at: Point): Haul {
  const { ducks, hauls, rules } = world;
  const { x, y } = checkPoint(at);
  const haul = { time: timeOf(world), ringed: 0, netted: 0, recaptured: 0 };
  for (let row = 0; row < ducks.count; row++) {
    haul.ringed += ducks.ringed[row];
    if (magnitude(ducks.x[row] - x, ducks.y[row] - y) > rules.netRadius) continue;
    haul.netted++;
    haul.recaptured += ducks.ringed[row];
    ducks.ringed[row] = 1;
  }
  emit(world.events, 'net', { id: 0, x, y, size: rules.netRadius * 2 });
  if (hauls.push(haul) > MAX_HAULS) hauls.shift();
  return { ...haul };
}
