import { createDuck } from './ducks/ducks';
import { findAnySpot } from './habitat/free-spot';
import { layRocks } from './habitat/lay-rocks';
import { settle } from './habitat/reshape';
import { stockFish } from './koi/stock';
import { createLily } from './lilies/lilies';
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
