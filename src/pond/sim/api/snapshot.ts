import { TICKS_PER_SECOND } from '../../../core/tick';
import { describeFish } from '../koi/stock';
import { timeOf, type World } from '../world';
import type { Duck, PondSnapshot, PondStats, Thing } from './types';

const ROLE_NAMES = ['free', 'chief', 'follower', 'follower'] as const;

export function statsOf(world: World): PondStats {
  return {
    time: timeOf(world),
    ducks: world.ducks.count,
    lilies: world.lilies.count,
    fish: world.fish.length,
    chiefs: world.lines.length,
    ...world.totals,
  };
}

export function describeDuck({ ducks, tick }: World, row: number): Omit<Duck, 'follows'> {
  return {
    id: ducks.id[row],
    x: ducks.x[row],
    y: ducks.y[row],
    // Adding 0 turns -0, which JSON cannot carry, into 0.
    vx: ducks.headingX[row] * ducks.pace[row] + 0,
    vy: ducks.headingY[row] * ducks.pace[row] + 0,
    size: ducks.size[row],
    role: ROLE_NAMES[ducks.role[row]],
    speed: ducks.speed[row],
    parent: ducks.parentId[row] || null,
    age: (tick - ducks.bornAt[row]) / TICKS_PER_SECOND,
  };
}

export function describeLilies({ lilies: { count, id, x, y } }: World): Thing[] {
  return Array.from({ length: count }, (_, row) => ({ id: id[row], x: x[row], y: y[row] }));
}

export function snapshotOf(world: World): PondSnapshot {
  const { ducks } = world;
  const follows = new Int32Array(ducks.count);
  for (const { chief, members } of world.lines) {
    members.forEach((row, rank) => (follows[row] = ducks.id[rank === 0 ? chief : members[rank - 1]]));
  }
  return {
    time: timeOf(world),
    ducks: Array.from(follows, (id, row) => Object.assign(describeDuck(world, row), { follows: id || null })),
    lilies: describeLilies(world),
    rocks: world.rocks.map((rock) => ({ ...rock })),
    food: world.food.map(({ id, x, y }) => ({ id, x, y })),
    fish: world.fish.map(describeFish),
  };
}
