import { hashInteger, hashText, type Seed } from '../../../core/random';

export const VARIETIES = 6;
/** The first four traits size the fins, and the last four cut and colour them in the shader. */
export const TRAIT_COUNT = 8;
export const FIN_LENGTH = 0;
export const TAIL_LENGTH = 1;
export const TAIL_SPREAD = 2;
export const FIN_SPREAD = 3;

export interface Looks {
  readonly id: number;
  readonly meals: number;
  readonly variety: number;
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
  return { id, meals, variety: (pond + id) % VARIETIES, pattern: gene(-1), traits };
}
