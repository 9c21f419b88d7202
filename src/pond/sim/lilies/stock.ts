import type { Point } from '../api/types';
import { checkId, checkPoint, checkRoom } from '../config/check';
import { MAX_LILIES } from '../config/limits';
import type { Rules } from '../config/rules.generated';
import { findAnySpot } from '../habitat/free-spot';
import type { Affected } from '../species';
import { findRow } from '../storage/find-row';
import type { World } from '../world';
import { createLily, removeLilies, seedling } from './lilies';

export function addLily(world: World, at: Point): number {
  checkRoom('lilies', world.lilies.count, MAX_LILIES);
  const row = createLily(world, world.terrain.nearestWater(checkPoint(at), world.rules.lilySize / 2));
  return world.lilies.id[row];
}

export function removeLily(world: World, id: number): boolean {
  const row = findRow(world.lilies, checkId(id));
  if (row >= 0) removeLilies(world, Int32Array.of(row), 1);
  return row >= 0;
}

export function stockLilies(world: World): void {
  while (world.lilies.count < world.rules.initialLilies)
    createLily(world, findAnySpot(world, seedling(world)));
}

/** Under a lowered cap, the newest wither. */
export function retuneLilies(world: World, before: Rules): void {
  const { maxLilies } = world.rules;
  if (maxLilies >= before.maxLilies) return;
  const surplus = Int32Array.from(
    { length: Math.max(0, world.lilies.count - maxLilies) },
    (_, i) => maxLilies + i,
  );
  removeLilies(world, surplus, surplus.length);
}

export function settleLilies({ lilies, lilyGrid, terrain, rules }: World, isAffected: Affected): void {
  for (let row = 0; row < lilies.count; row++) {
    if (!isAffected(lilies.x[row], lilies.y[row], 0)) continue;
    const { x, y } = terrain.nearestWater({ x: lilies.x[row], y: lilies.y[row] }, rules.lilySize / 2);
    lilies.x[row] = x;
    lilies.y[row] = y;
  }
  lilyGrid.stale = true;
}
