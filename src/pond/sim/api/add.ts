import { magnitude } from '../../../core/maths';
import { checkNumber, checkPoint, checkRoom } from '../config/check';
import { MAX_DUCK_SPEED, MAX_SIZE, MAX_DUCKS, MAX_LILIES, MAX_ROCKS } from '../config/limits';
import { createDuck, floatDuck } from '../ducks/ducks';
import { settle } from '../habitat/reshape';
import { createLily } from '../lilies/lilies';
import type { World } from '../world';
import type { NewDuck, NewRock, Point } from './types';

export function addDuck(world: World, duck: NewDuck): number {
  const { ducks, terrain } = world;
  const { x, y } = checkPoint(duck);
  const size = checkNumber('size', duck.size ?? world.rules.duckSize, 1, MAX_SIZE);
  const [vx, vy] = [checkNumber('vx', duck.vx ?? 0), checkNumber('vy', duck.vy ?? 0)];
  const speed = checkNumber('The speed from vx and vy', magnitude(vx, vy), 0, MAX_DUCK_SPEED);
  checkRoom('ducks', ducks.count, MAX_DUCKS);

  [terrain.x, terrain.y] = [x, y];
  const row = createDuck(world);
  ducks.size[row] = size;
  if ((duck.vx ?? duck.vy) != null) ducks.speed[row] = ducks.pace[row] = speed;
  if (speed > 1e-9) {
    ducks.headingX[row] = ducks.courseX[row] = vx / speed;
    ducks.headingY[row] = ducks.courseY[row] = vy / speed;
  }
  floatDuck(world, row);
  return ducks.id[row];
}

export function addLily(world: World, at: Point): number {
  checkRoom('lilies', world.lilies.count, MAX_LILIES);
  world.terrain.nearestWater(checkPoint(at), world.rules.lilySize / 2);
  const row = createLily(world);
  return world.lilies.id[row];
}

export function addRock(world: World, rock: NewRock): number {
  const at = checkPoint(rock);
  const size = checkNumber('size', rock.size ?? world.rules.rockSize, 1, MAX_SIZE);
  checkRoom('rocks', world.rocks.length, MAX_ROCKS);
  const id = ++world.lastId.rock;
  world.rocks = [...world.rocks, { id, ...world.terrain.nearestWater(at, size / 2), size }];
  world.addedRockIds.push(id);
  settle(world);
  return id;
}
