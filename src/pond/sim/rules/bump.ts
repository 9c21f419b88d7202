import { bounceOff, slidePast, surface } from '../deflect';
import { CHIEF, IN_LINE, JOINING, type Ducks } from '../layouts';
import type { World } from '../world';

/** Neighbours that one duck looks at in one grid line, so that a crush costs no more than a crowd. */
const MOST_NEIGHBOURS = 12;
/** And of those, the most that it answers. */
const MOST_CONTACTS = 3;
/** The share of an overlap that is undone in a tick. */
const FIRMNESS = 0.3;
const STARTLED_TICKS = 45;
/** It holds its new course this long, or between two neighbours it would change its mind for ever. */
const TURNING_TICKS = 30;
const SIDESTEP_TICKS = 6;

/** Ducks bounce off each other. A line holds its course, and the others make way for it. */
export function bump(world: World): void {
  if (!world.rules.duckCollisions) return;
  const { ducks, duckGrid: grid } = world;
  const { count, x, y, size, row } = grid;
  const largest = grid.largestSize;
  for (let slot = 0; slot < count; slot++) {
    let contacts = 0;
    grid.cover(x[slot], y[slot], (size[slot] + largest) / 2);
    for (let line = grid.top; line <= grid.bottom; line++) {
      // Only later slots, so that each pair meets once.
      const first = Math.max(grid.firstSlot(line), slot + 1);
      const end = Math.min(grid.endSlot(line), first + MOST_NEIGHBOURS);
      for (let other = first; other < end && contacts < MOST_CONTACTS; other++) {
        const dx = x[other] - x[slot];
        const dy = y[other] - y[slot];
        const touch = (size[slot] + size[other]) / 2;
        if (dx * dx + dy * dy >= touch * touch) continue;
        contacts++;
        collide(ducks, row[slot], row[other]);
      }
    }
  }
}

/** Two ducks that overlap each answer the other. */
export function collide(ducks: Ducks, first: number, second: number): void {
  makeWay(ducks, first, second);
  makeWay(ducks, second, first);
}

function makeWay(ducks: Ducks, row: number, other: number): void {
  const { role, courseX, courseY } = ducks;
  if (role[row] === IN_LINE || (role[row] === CHIEF && role[other] !== CHIEF)) return;
  const dx = ducks.x[row] - ducks.x[other];
  const dy = ducks.y[row] - ducks.y[other];
  const apart = Math.sqrt(dx * dx + dy * dy);
  const awayX = apart > 0 ? dx / apart : row < other ? -1 : 1;
  const awayY = apart > 0 ? dy / apart : 0;
  const immovable = role[other] === IN_LINE || role[other] === CHIEF;
  const shove = ((ducks.size[row] + ducks.size[other]) / 2 - apart) * FIRMNESS * (immovable ? 2 : 1);
  ducks.shoveX[row] += awayX * shove;
  ducks.shoveY[row] += awayY * shove;

  const closing = -(courseX[row] * awayX + courseY[row] * awayY);
  if (closing <= 0) return;
  surface.normalX = awayX;
  surface.normalY = awayY;
  if (role[row] === JOINING && ducks.goalDistance[row] > 0) {
    // On its way to its place, it slows and slips past instead of turning back.
    slidePast(ducks, row, 'course');
    ducks.startled[row] = SIDESTEP_TICKS;
    ducks.pace[row] *= 1 - closing * 0.15;
  } else if (ducks.startled[row] < STARTLED_TICKS - TURNING_TICKS) {
    bounceOff(ducks, row);
    ducks.startled[row] = STARTLED_TICKS;
    ducks.goalDistance[row] = 0;
  }
}
