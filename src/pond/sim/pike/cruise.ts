import { magnitude } from '../../../core/maths';
import { TICK_SECONDS } from '../../../core/tick';
import { bounceOff } from '../ducks/deflect';
import { drawCourse } from '../ducks/ducks';
import type { World } from '../world';
import { PIKE_RADIUS } from './state';

/** In px. It starts to turn when a solid is twice this far ahead. */
const TURN_RADIUS = 24;
/** It takes a new course once in about this many px, so that no pike circles one path for ever. */
const STRAIGHT_RUN = 1500;

/** Pike swim blind. One that chased would wipe the ducks out, and then starve. */
export function cruise({ pike, rules, terrain, random }: World): void {
  const { count, x, y, headingX, headingY, courseX, courseY } = pike;
  const travel = rules.pikeSpeed * TICK_SECONDS;
  for (let row = 0; row < count; row++) {
    const { distance, normalX, normalY } = terrain.probe(x[row], y[row], PIKE_RADIUS + 2 * TURN_RADIUS);
    const closing = -(courseX[row] * normalX + courseY[row] * normalY);
    if (closing > 0 && distance <= PIKE_RADIUS + 2 * TURN_RADIUS * closing)
      bounceOff(pike, row, normalX, normalY);

    const ahead = headingX[row] * courseX[row] + headingY[row] * courseY[row];
    const aside = headingX[row] * courseY[row] - headingY[row] * courseX[row];
    const bend =
      (Math.min(1, ahead > 0 ? Math.abs(aside) * 3 : 1) * (aside < 0 ? -travel : travel)) / TURN_RADIUS;
    const [toX, toY] = [headingX[row] - headingY[row] * bend, headingY[row] + headingX[row] * bend];
    headingX[row] = toX / magnitude(toX, toY);
    headingY[row] = toY / magnitude(toX, toY);

    const spot = terrain.pushOut(
      x[row] + headingX[row] * travel,
      y[row] + headingY[row] * travel,
      PIKE_RADIUS,
    );
    // In a tight place it squeezes along wherever there is water.
    const isWedged = !terrain.fits(spot, PIKE_RADIUS);
    if (spot.distance > 0) {
      x[row] = spot.x;
      y[row] = spot.y;
    }
    if (random.pike.next() * (isWedged ? TURN_RADIUS : STRAIGHT_RUN) < travel)
      drawCourse(pike, row, random.pike);
  }
}
