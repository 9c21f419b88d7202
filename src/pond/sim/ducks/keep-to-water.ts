import { clamp } from '../../../core/maths';
import { bounceOff, slidePast, surface } from '../habitat/deflect';
import type { World } from '../world';
import { CHIEF, IN_LINE, JOINING } from './layout';

/** The cosine of the angle within which a duck counts as hitting head on. */
const HEAD_ON = 0.7;
const HEAD_ON_TICKS = 45;
const WEDGED_TICKS = 90;
/** On its way out of a tight spot, a duck can make itself this slim. */
const SQUEEZE = 0.9;

/** Moves a duck to the terrain's point, or as near as the solids allow, and turns it from what it hit. */
export function keepToWater(world: World, row: number): void {
  const { ducks, terrain } = world;
  const aimX = terrain.x;
  const aimY = terrain.y;
  terrain.reach = ducks.size[row] / 2;
  if (!terrain.pushOut()) return backOut(world, row);
  ducks.x[row] = terrain.x;
  ducks.y[row] = terrain.y;
  ducks.openWater[row] = terrain.openWater;

  const outX = terrain.x - aimX;
  const outY = terrain.y - aimY;
  const out = Math.sqrt(outX * outX + outY * outY);
  if (out < 1e-6 || ducks.role[row] === IN_LINE) return;
  surface.normalX = outX / out;
  surface.normalY = outY / out;
  const closing = -(ducks.courseX[row] * surface.normalX + ducks.courseY[row] * surface.normalY);
  if (closing <= 0) return;
  // A bounce would put a kink in a chief's trail.
  if (ducks.role[row] === CHIEF && closing < HEAD_ON) return slidePast(ducks, row, 'course');
  bounceOff(ducks, row);
  if (closing < HEAD_ON) return;
  ducks.startled[row] = HEAD_ON_TICKS;
  ducks.goalDistance[row] = 0;
}

/** A duck wedged between two solids moves only where there is more room, and turns toward it. */
function backOut({ ducks, terrain }: World, row: number): void {
  const { normalX, normalY } = terrain;
  // It lies flush with one side and deep in the other: go through to the first side's normal, then midway.
  const depth = Math.min(terrain.reach, terrain.largestRadius) - terrain.distance;
  const x = clamp(terrain.x + (normalX * depth) / 2, 0, terrain.shore.width);
  const y = clamp(terrain.y + (normalY * depth) / 2, 0, terrain.shore.height);
  terrain.x += normalX * depth;
  terrain.y += normalY * depth;
  terrain.probe();
  const outX = normalX + terrain.normalX;
  const outY = normalY + terrain.normalY;

  terrain.x = ducks.x[row];
  terrain.y = ducks.y[row];
  terrain.probe();
  const roomNow = terrain.distance;
  terrain.x = x;
  terrain.y = y;
  terrain.probe();
  const leaving = outX * ducks.headingX[row] + outY * ducks.headingY[row] > 0;
  if (terrain.distance >= roomNow || (leaving && terrain.distance > terrain.reach * SQUEEZE)) {
    ducks.x[row] = x;
    ducks.y[row] = y;
  }

  const out = Math.sqrt(outX * outX + outY * outY);
  ducks.openWater[row] = 0;
  // Once it has chosen a way out, it takes the time to turn.
  if (out < 1e-6 || ducks.startled[row] > WEDGED_TICKS - 25) return;
  if (ducks.role[row] === IN_LINE) ducks.role[row] = JOINING;
  ducks.courseX[row] = outX / out;
  ducks.courseY[row] = outY / out;
  ducks.startled[row] = WEDGED_TICKS;
  ducks.goalDistance[row] = 0;
}
