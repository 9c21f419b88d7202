import { addRow, removeRows } from '../storage/columns';
import type { EventKind } from '../storage/events';
import { noteEvent, type World } from '../world';
import { FREE, duckLayout } from './layout';

/** A new duck at the terrain's point, with the birth size and a random speed and heading. Returns its row. */
export function createDuck(world: World): number {
  const { ducks, rules, terrain } = world;
  const row = addRow(ducks, duckLayout);
  ducks.id[row] = ++world.lastId.duck;
  ducks.x[row] = terrain.x;
  ducks.y[row] = terrain.y;
  ducks.size[row] = rules.duckSize;
  ducks.speed[row] = ducks.pace[row] = world.random.ducks.between(rules.minSpeed, rules.maxSpeed);
  ducks.bornAt[row] = ducks.fedAt[row] = world.tick;
  ducks.role[row] = FREE;
  ducks.parentId[row] = ducks.startled[row] = 0;
  ducks.openWater[row] = ducks.goalDistance[row] = ducks.progress[row] = 0;
  ducks.shoveX[row] = ducks.shoveY[row] = 0;
  pickRandomCourse(world, row);
  ducks.headingX[row] = ducks.courseX[row];
  ducks.headingY[row] = ducks.courseY[row];
  return row;
}

export function pickRandomCourse({ ducks, random }: World, row: number): void {
  // A random point of the unit disc lies in every direction equally often.
  for (;;) {
    const x = random.ducks.next() * 2 - 1;
    const y = random.ducks.next() * 2 - 1;
    const length = Math.sqrt(x * x + y * y);
    if (length > 1 || length < 0.01) continue;
    ducks.courseX[row] = x / length;
    ducks.courseY[row] = y / length;
    return;
  }
}

/** Moves a duck, from anywhere, to the nearest place where it floats. */
export function floatDuck({ ducks, terrain }: World, row: number): void {
  terrain.x = ducks.x[row];
  terrain.y = ducks.y[row];
  terrain.reach = ducks.size[row] / 2;
  terrain.findWater();
  ducks.x[row] = terrain.x;
  ducks.y[row] = terrain.y;
  ducks.openWater[row] = 0;
}

/** Eases a duck that has grown off the solid beside it. One that is wedged stays, and swims out later. */
export function makeRoom({ ducks, terrain }: World, row: number): void {
  terrain.x = ducks.x[row];
  terrain.y = ducks.y[row];
  terrain.reach = ducks.size[row] / 2;
  if (!terrain.pushOut()) return;
  ducks.x[row] = terrain.x;
  ducks.y[row] = terrain.y;
  ducks.openWater[row] = terrain.openWater;
}

export function noteDuckEvent(world: World, kind: EventKind, row: number): void {
  const { ducks, events } = world;
  const event = noteEvent(world, kind, ducks.id[row]);
  events.x[event] = ducks.x[row];
  events.y[event] = ducks.y[row];
  events.size[event] = ducks.size[row];
  events.headingX[event] = ducks.headingX[row];
  events.headingY[event] = ducks.headingY[row];
}

/** Removes ducks, none of them a chief, by rising row. Their lines close up. */
export function removeDucks(world: World, rows: Int32Array, count: number): void {
  for (let i = 0; i < world.lines.length; i++) {
    const line = world.lines[i];
    line.chief = rowAfterRemoval(line.chief, rows, count);
    let kept = 0;
    for (let place = 0; place < line.members.length; place++) {
      const row = rowAfterRemoval(line.members[place], rows, count);
      if (row >= 0) line.members[kept++] = row;
    }
    line.members.length = kept;
  }
  removeRows(world.ducks, duckLayout, rows, count);
  world.duckGrid.stale = true;
}

/** Where a row ends up, or -1 if it is one of those that go. */
function rowAfterRemoval(row: number, gone: Int32Array, count: number): number {
  let before = 0;
  for (let end = count; before < end;) {
    const middle = (before + end) >> 1;
    if (gone[middle] < row) before = middle + 1;
    else end = middle;
  }
  return before < count && gone[before] === row ? -1 : row - before;
}
