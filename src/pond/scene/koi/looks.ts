import { hashInteger, hashText, type Seed } from '../../../core/random';

const WHITE = [0.99, 0.96, 0.89];
const RED = [0.91, 0.27, 0.15];
const ORANGE = [0.98, 0.48, 0.13];

/** How plain its scales are; its ground colour; how far patches cover it; their colour; how far black spots do. */
const VARIETIES = [
  [0.3, WHITE, 0.52, RED, 0], // Red and white
  [1, [0.98, 0.72, 0.22], 0.25, [1, 0.78, 0.3], 0], // Gold
  [0.3, WHITE, 0.48, RED, 0.3], // Three-colour
  [0.6, [0.13, 0.14, 0.19], 0.41, ORANGE, 0], // Dark
  [0.45, WHITE, -1, RED, 0.16], // Red-capped: a cover below 0 is one disc on the head
  [0.6, WHITE, 0.64, ORANGE, 0], // Orange
].map((variety) => new Float32Array(variety.flat()));

/** The first four traits size the fins, and the last four cut and colour them in the shader. */
export const TRAIT_COUNT = 8;
export const FIN_LENGTH = 0;
export const TAIL_LENGTH = 1;
export const TAIL_SPREAD = 2;
export const FIN_SPREAD = 3;

export interface Looks {
  readonly id: number;
  readonly meals: number;
  readonly variety: Float32Array;
  readonly pattern: number;
  /** Each from 0 to 1: the four sizes, then the tail's fork, the frill, the fins' point and their dye. */
  readonly traits: readonly number[];
}

/** A koi's looks follow from the seed, its id and its meals, so a save need not hold them. */
export function looksOf(seed: Seed, id: number, meals: number): Looks {
  const pond = hashText(`koi/${seed}`);
  const gene = (index: number): number => hashInteger(hashInteger(pond + id) + index) / 2 ** 32;
  const traits = Array.from({ length: TRAIT_COUNT }, (_, trait) => {
    // Every second meal it is the turn of one size and one cut, and each leaps at least a third of its range.
    const changes = Math.floor((Math.floor(meals / 2) + ((trait + id) % 4)) / 4);
    return (gene(trait) + changes * (0.35 + 0.3 * gene(trait + TRAIT_COUNT))) % 1;
  });
  // Neighbours in the list of varieties contrast, so a few koi never look alike.
  return { id, meals, variety: VARIETIES[(pond + id) % VARIETIES.length], pattern: gene(-1), traits };
}
