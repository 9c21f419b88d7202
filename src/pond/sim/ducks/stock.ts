import { magnitude } from '../../../core/maths';
import type { NewDuck } from '../api/types';
import { checkNumber, checkPoint, checkRoom } from '../config/check';
import { MAX_DUCK_SPEED, MAX_DUCKS, MAX_SIZE } from '../config/limits';
import { findAnySpot } from '../habitat/free-spot';
import type { Affected } from '../species';
import type { World } from '../world';
import { createDuck, floatDuck, hatchling } from './ducks';

export function addDuck(world: World, duck: NewDuck): number {
  const { ducks } = world;
  const at = checkPoint(duck);
  const size = checkNumber('size', duck.size ?? world.rules.duckSize, 1, MAX_SIZE);
  const [vx, vy] = [checkNumber('vx', duck.vx ?? 0), checkNumber('vy', duck.vy ?? 0)];
  const speed = checkNumber('The speed from vx and vy', magnitude(vx, vy), 0, MAX_DUCK_SPEED);
  checkRoom('ducks', ducks.count, MAX_DUCKS);

  const row = createDuck(world, at);
  ducks.size[row] = size;
  if ((duck.vx ?? duck.vy) != null) ducks.speed[row] = ducks.pace[row] = speed;
  if (speed > 1e-9) {
    ducks.headingX[row] = ducks.courseX[row] = vx / speed;
    ducks.headingY[row] = ducks.courseY[row] = vy / speed;
  }
  floatDuck(world, row);
  return ducks.id[row];
}

export function stockDucks(world: World): void {
  while (world.ducks.count < world.rules.initialDucks)
    createDuck(world, findAnySpot(world, hatchling(world)));
}

export function settleDucks(world: World, isAffected: Affected): void {
  const { count, x, y, size, openWater } = world.ducks;
  openWater.fill(0, 0, count);
  for (let row = 0; row < count; row++) if (isAffected(x[row], y[row], size[row] / 2)) floatDuck(world, row);
  world.duckGrid.stale = true;
}
