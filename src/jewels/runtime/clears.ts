/** When each jewel of a step goes. A match goes at once, and what a special takes goes as its effect arrives. */
import type { Firing, MatchStep, Position } from '../model/types';
import type { JewelsState, MatchEvent } from './types';

const WAVE_MS = 190;
/** Later waves go off together, so that a long chain keeps nobody waiting. */
const MAX_WAVES = 5;
/** A special swells for this long before it goes off. */
export const FUSE_MS = 110;
export const TRAVEL_MS = 300;

export const startOf = ({ wave }: Firing): number => Math.min(wave, MAX_WAVES) * WAVE_MS;

/** In cells: how far an effect gets in `TRAVEL_MS`. */
export const rangeOf = ({ special, radius }: Firing, side: number): number =>
  special === 'blast' ? (radius + 1) * 2 : side;

/** The delay at each place that a special takes. */
export function planClears(
  { firings }: MatchStep,
  { columns, rows }: Pick<JewelsState, 'columns' | 'rows'>,
): Map<number, number> {
  const side = Math.max(columns, rows);
  const delays = new Map<number, number>();
  for (const firing of firings) {
    for (const { x, y } of firing.cells) {
      const share = Math.min(1, Math.hypot(x - firing.at.x, y - firing.at.y) / rangeOf(firing, side));
      delays.set(y * columns + x, startOf(firing) + FUSE_MS + share * TRAVEL_MS);
    }
  }
  return delays;
}

export const delayAt = ({ delays }: MatchEvent, { x, y }: Position, columns: number): number =>
  delays.get(y * columns + x) ?? 0;
