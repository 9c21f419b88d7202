import { createDuck } from './ducks';
import { stockFish } from './fish/stock';
import { findAnySpot } from './free-spot';
import { layRocks } from './lay-rocks';
import { createLily } from './lilies';
import { settle } from './reshape';
import type { World } from './world';

/** Puts the first rocks and creatures into an empty world. */
export function populate(world: World): void {
  world.rocks = layRocks(world);
  settle(world);
  while (world.lilies.count < world.rules.initialLilies) {
    findAnySpot(world, 'lilies');
    createLily(world);
  }
  while (world.ducks.count < world.rules.initialDucks) {
    findAnySpot(world, 'ducks');
    createDuck(world);
  }
  stockFish(world);
}
