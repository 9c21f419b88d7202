import { clamp } from '../../../core/maths';
import { MAX_DUCK_SPEED } from '../config/limits';
import { hasId } from '../storage/ids';
import type { World } from '../world';
import { createDuck, emitDuckEvent, floatDuck } from './ducks';
import { drawPlumage } from './plumage';

/** A duck that reaches `splitSize` divides in two. They share its reserves, and the young one takes after it. */
export function split(world: World): void {
  const { ducks, rules } = world;
  if (rules.splitSize === 0 || world.isListed) return;
  for (let row = 0, adults = ducks.count; row < adults && ducks.count < rules.maxDucks; row++) {
    if (ducks.size[row] < rules.splitSize || !hasId(world, 'duck')) continue;
    const size = (ducks.size[row] + rules.deathSize) / 2;
    const young = createDuck(world, {
      x: ducks.x[row] - ducks.headingX[row] * size,
      y: ducks.y[row] - ducks.headingY[row] * size,
    });
    const speed = ducks.speed[row] + world.random.genes.bell() * rules.speedMutation;
    ducks.size[row] = ducks.size[young] = size;
    ducks.speed[young] = ducks.pace[young] = clamp(speed, 0, MAX_DUCK_SPEED);
    ducks.parentId[young] = ducks.id[row];
    ducks.dark[young] = ducks.dark[row] ^ drawPlumage(world, rules.plumageMutation);
    const traits = world.traits.get(ducks.id[row]);
    if (traits) world.traits.set(ducks.id[young], traits);
    floatDuck(world, young);
    emitDuckEvent(world, 'birth', young);
    world.totals.births++;
  }
}
