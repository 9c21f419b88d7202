import { TICK_SECONDS } from '../../../core/tick';
import type { World } from '../world';
import { keepToWater } from './keep-to-water';
import { isEscaping } from './recover';

/** In radians a second. A duck that is small and fast, close to its goal, or escaping, turns faster. */
const TURN_RATE = 5.5;
/** The share of the angle to its course that a duck makes up in a tick, when not at its limit. */
const TURN_EASING = 0.2;

/** Each duck turns toward its course and moves on, but never onto land or into a rock. */
export function swim(world: World): void {
  const { count, x, y, size, headingX, headingY, courseX, courseY, pace, shoveX, shoveY, openWater } =
    world.ducks;
  for (let row = 0; row < count; row++) {
    if (headingX[row] !== courseX[row] || headingY[row] !== courseY[row]) turn(world, row);

    let travel = pace[row] * TICK_SECONDS;
    let toX = x[row] + headingX[row] * travel;
    let toY = y[row] + headingY[row] * travel;
    if (shoveX[row] !== 0 || shoveY[row] !== 0) {
      const shove = Math.sqrt(shoveX[row] * shoveX[row] + shoveY[row] * shoveY[row]);
      // However many neighbours push, a duck gives way at a believable speed.
      const maxShove = size[row] * 0.08 + travel * 1.5;
      const share = shove > maxShove ? maxShove / shove : 1;
      toX += shoveX[row] * share;
      toY += shoveY[row] * share;
      travel += shove * share;
      shoveX[row] = shoveY[row] = 0;
    }

    openWater[row] -= travel;
    if (openWater[row] > size[row] / 2) {
      x[row] = toX;
      y[row] = toY;
    } else {
      keepToWater(world, row, toX, toY);
    }
  }
}

function turn({ ducks }: World, row: number): void {
  const { headingX, headingY, courseX, courseY } = ducks;
  const fromX = headingX[row];
  const fromY = headingY[row];
  const ahead = fromX * courseX[row] + fromY * courseY[row];
  const aside = fromX * courseY[row] - fromY * courseX[row];
  const arrived = ahead > 0 && Math.abs(aside) < 0.004;

  const goal = ducks.goalDistance[row];
  const tightest = goal > 0 ? Math.min(goal * 0.4, ducks.size[row]) : ducks.size[row];
  const rate = isEscaping(ducks, row) ? 2 * TURN_RATE : TURN_RATE;
  const maxTurn = Math.min(1, Math.max(rate, ducks.pace[row] / (tightest + 0.01)) * TICK_SECONDS);
  const wanted = ahead > 0 ? Math.abs(aside) * Math.max(TURN_EASING, maxTurn) : maxTurn;
  const bend = Math.min(maxTurn, wanted) * (aside < 0 ? -1 : 1);

  const toX = arrived ? courseX[row] : fromX - fromY * bend;
  const toY = arrived ? courseY[row] : fromY + fromX * bend;
  const length = Math.sqrt(toX * toX + toY * toY);
  headingX[row] = toX / length;
  headingY[row] = toY / length;
  if (!arrived) return;
  courseX[row] = headingX[row];
  courseY[row] = headingY[row];
}
