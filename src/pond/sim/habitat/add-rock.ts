import type { NewRock } from '../api/types';
import { checkNumber, checkPoint, checkRoom } from '../config/check';
import { MAX_ROCKS, MAX_SIZE } from '../config/limits';
import { takeId } from '../storage/ids';
import type { World } from '../world';
import { settle } from './reshape';

export function addRock(world: World, rock: NewRock): number {
  const at = checkPoint(rock);
  const size = checkNumber('size', rock.size ?? world.rules.rockSize, 1, MAX_SIZE);
  checkRoom('rocks', world.rocks.length, MAX_ROCKS);
  const id = takeId(world, 'rock');
  const { x, y } = world.terrain.nearestWater(at, size / 2);
  const added = { id, x, y, size };
  world.rocks = [...world.rocks, added];
  world.addedRockIds.push(id);
  settle(world, added);
  return id;
}
