/** The size of a special's marks, in cells, for the poster and the scene alike. */
import { cosTurns, sinTurns } from '../../core/maths';
import type { Special } from '../model/types';

/** A jewel shrinks to make room for its mark. */
export const JEWEL_SIZE: Record<Special, number> = { row: 0.92, column: 0.92, blast: 0.8, color: 0.76 };
export const ARROW_DISTANCE = 0.42;
export const BEADS = Array.from({ length: 10 }, (_, i) => ({
  x: 0.405 * sinTurns(i / 10),
  y: -0.405 * cosTurns(i / 10),
}));
