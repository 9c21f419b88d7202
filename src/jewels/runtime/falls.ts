/** The timing of a drop. The session waits for it and the scene plays it, so neither depends on the other. */
import { hashInteger } from '../../core/random';
import type { Fall, Jewel } from './types';

/** Matched jewels have this long to flash and shrink before anything falls. */
const CLEAR_MS = 200;
const STAGGER_MS = 20;
/** In cells a second, each second. */
const GRAVITY = 48;

/** @param holdMs How long specials go on clearing. */
export function planFalls(
  before: readonly (Jewel | null)[],
  after: readonly (Jewel | null)[],
  columns: number,
  holdMs = 0,
): Map<number, Fall> {
  const rowBefore = new Map(before.flatMap((jewel) => (jewel ? [[jewel.id, jewel.y]] : [])));
  const falls = new Map<number, Fall>();
  for (let x = 0; x < columns; x++) {
    const column = after.filter((jewel): jewel is Jewel => jewel?.x === x);
    const moving = column.filter(({ id, y }) => rowBefore.get(id) !== y).reverse();
    let above = column[0]?.y;
    moving.forEach(({ id, y }, order) => {
      const from = rowBefore.get(id) ?? --above;
      // Columns differ at random, and each jewel is a little slower than the one below, so none overtakes.
      const rate = (0.88 + (hashInteger(moving[0].id) % 100) * 0.0024) * (1 - order * 0.008);
      const tension = (GRAVITY * rate) / (y - from);
      const delayMs = holdMs + CLEAR_MS + Math.min(order, 10) * STAGGER_MS;
      falls.set(id, { from, delayMs, tension, landsAtMs: delayMs + (500 * Math.PI) / Math.sqrt(tension) });
    });
  }
  return falls;
}
