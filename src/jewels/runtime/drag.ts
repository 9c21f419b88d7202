import { clamp } from '../../core/maths';
import type { Position } from '../model/types';
import { jewelAt, samePlace, type Drag, type JewelsState } from './types';

/** A drop counts once the jewel is this far toward its neighbour, in cells. */
export const DROP_DISTANCE = 0.35;
/** How far a jewel gives toward an edge or a hole. */
const SLACK = 0.14;

export function targetOf({ from, dx, dy }: Drag): Position {
  return { x: from.x + Math.sign(dx), y: from.y + Math.sign(dy) };
}

/** Holds a pull to its stronger axis, and to the neighbour there. */
export function pull(state: JewelsState, from: Position, dx: number, dy: number): Drag {
  const across = Math.abs(dx) >= Math.abs(dy);
  const drag = { from, dx: across ? clamp(dx, -1, 1) : 0, dy: across ? 0 : clamp(dy, -1, 1) };
  return jewelAt(state, targetOf(drag)) ? drag : { from, dx: drag.dx * SLACK, dy: drag.dy * SLACK };
}

/** Where a jewel is shown: the one in hand follows the pointer, and its neighbour makes way. */
export function shownAt(jewel: Position, drag: Drag | null): Position {
  const sign = !drag ? 0 : samePlace(drag.from, jewel) ? 1 : samePlace(targetOf(drag), jewel) ? -1 : 0;
  return drag && sign ? { x: jewel.x + drag.dx * sign, y: jewel.y + drag.dy * sign } : jewel;
}
