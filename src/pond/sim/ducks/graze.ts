import { removeLilies } from '../lilies/lilies';
import { borrowRows, type World } from '../world';
import { emitDuckEvent, makeRoom } from './ducks';
import { FREE } from './layout';

const NOBODY = 0x7fffffff;

/** A duck eats a lily that it meets, and grows. One lily feeds one duck: of several, the oldest. */
export function graze(world: World): void {
  const { ducks, lilies, rules } = world;
  if (lilies.count === 0) return;
  const rows = borrowRows(world, lilies.count);
  if (!claimLilies(world, rows)) return;

  let eaten = 0;
  for (let lily = 0; lily < lilies.count; lily++) {
    const duck = rows[lily];
    if (duck === NOBODY) continue;
    const grown = Math.min(ducks.size[duck] + rules.growthPerLily, rules.maxDuckSize);
    ducks.size[duck] = Math.max(ducks.size[duck], grown);
    ducks.fedAt[duck] = world.tick;
    if (ducks.openWater[duck] < ducks.size[duck] / 2) makeRoom(world, duck);
    if (ducks.role[duck] === FREE) ducks.goalDistance[duck] = 0;
    emitDuckEvent(world, 'eat', duck);
    // The claims already read make room for the list of what was eaten.
    rows[eaten++] = lily;
  }
  world.totals.meals += eaten;
  removeLilies(world, rows, eaten);
}

/** Fills in, for each lily, the row of the duck that gets it. False, and nothing filled in, if none does. */
function claimLilies(world: World, claims: Int32Array): boolean {
  const lilies = world.lilyGrid;
  const { count, x, y, size, row } = world.duckGrid;
  const { eatRadius, lilySize, deathSize } = world.rules;
  let claimed = false;
  for (let duck = 0; duck < count; duck++) {
    if (size[duck] <= deathSize && world.doomedIds.has(world.ducks.id[row[duck]])) continue;
    const reach = eatRadius > 0 ? eatRadius : (size[duck] + lilySize) / 2;
    lilies.cover(x[duck], y[duck], reach);
    for (let line = lilies.top; line <= lilies.bottom; line++) {
      for (let slot = lilies.firstSlot(line), end = lilies.endSlot(line); slot < end; slot++) {
        const dx = lilies.x[slot] - x[duck];
        const dy = lilies.y[slot] - y[duck];
        if (dx * dx + dy * dy > reach * reach) continue;
        if (!claimed) claims.fill(NOBODY, 0, world.lilies.count);
        claimed = true;
        claims[lilies.row[slot]] = Math.min(claims[lilies.row[slot]], row[duck]);
      }
    }
  }
  return claimed;
}
