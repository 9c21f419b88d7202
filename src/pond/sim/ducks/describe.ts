import { TICKS_PER_SECOND } from '../../../core/tick';
import type { Duck } from '../api/types';
import type { World } from '../world';
import { PLUMAGES } from './plumage';

const ROLE_NAMES = ['free', 'chief', 'follower', 'follower'] as const;

export function describeDuck(world: World, row: number): Omit<Duck, 'follows'> {
  const { ducks, identities, tick } = world;
  const duck = {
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
    plumage: PLUMAGES[ducks.dark[row]],
    ringed: ducks.ringed[row] > 0,
    traits: { ...world.firstTraits, ...world.traits.get(ducks.id[row]) },
  };
  const identity = identities.byId.get(duck.id);
  return identity ? { ...duck, ...identity, size: duck.size } : duck;
}

export function describeDucks(world: World): Duck[] {
  const { ducks } = world;
  const follows = new Int32Array(ducks.count);
  for (const { chief, members } of world.lines) {
    members.forEach((row, rank) => (follows[row] = ducks.id[rank === 0 ? chief : members[rank - 1]]));
  }
  return Array.from(follows, (id, row) => Object.assign(describeDuck(world, row), { follows: id || null }));
}
