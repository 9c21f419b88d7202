import { TICKS_PER_SECOND } from '../../../core/tick';
import type { World } from '../world';
import { stepDown } from './lines';
import { heldSizeOf } from './list';
import { BY_SIZE, type Line } from './state';

/**
 * Where no chief thins, its reign ends after `maxReign`, or once its line has not eaten for `maxFamine`. It goes
 * back to the size that it hatched with, or it would be crowned again at once.
 */
export function retireChief(world: World): void {
  const { ducks, lines, rules } = world;
  if (world.chosenChief !== BY_SIZE) return;
  for (let i = lines.length - 1; i >= 0; i--) {
    const { chief } = lines[i];
    if (!isOver(world, lines[i]) || heldSizeOf(world, chief)) continue;
    stepDown(world, chief);
    ducks.size[chief] = Math.min(ducks.size[chief], rules.duckSize);
  }
}

function isOver({ ducks, rules, tick }: World, { chief, members, crownedAt }: Line): boolean {
  if (rules.maxReign > 0 && tick - crownedAt >= rules.maxReign * TICKS_PER_SECOND) return true;
  if (rules.maxFamine === 0) return false;
  const since = tick - rules.maxFamine * TICKS_PER_SECOND;
  if (crownedAt > since || ducks.fedAt[chief] > since) return false;
  for (const row of members) if (ducks.fedAt[row] > since) return false;
  return true;
}
