import { hashInteger } from '../../core/random';

/** From 0 up to 1, and always the same for one key, so that sparks and confetti need no state. */
export const chanceOf = (key: number): number => (hashInteger(key) % 1000) / 1000;
