import { TICKS_PER_SECOND, TICK_SECONDS } from '../../../core/tick';
import { borrowRows, type World } from '../world';
import { die } from './die';
import { removeDucks } from './ducks';

/** The speed, in px/s, at which a duck pays exactly `speedCost`. */
const PRICED_SPEED = 100;

/** Unfed for `hungerDelay`, a duck thins, faster if speed has a cost. At `deathSize` it dies. */
export function starve(world: World): void {
  const { count, size, fedAt, speed } = world.ducks;
  const { hungerDelay, hungerRate, speedCost, deathSize } = world.rules;
  const hungryIfFedBefore = world.tick - hungerDelay * TICKS_PER_SECOND;
  const dead = borrowRows(world, count);
  let deaths = 0;
  for (let row = 0; row < count; row++) {
    if (fedAt[row] < hungryIfFedBefore) {
      const effort = speed[row] / PRICED_SPEED;
      size[row] -= (hungerRate + speedCost * effort * effort) * TICK_SECONDS;
    }
    if (size[row] > deathSize || world.isListed) continue;
    size[row] = Math.max(0, size[row]);
    die(world, row, 'starved');
    dead[deaths++] = row;
  }
  if (deaths > 0) removeDucks(world, dead, deaths);
}
