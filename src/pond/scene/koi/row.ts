import { MOST_DOTS } from '../../sim/fish/koi';

/** Each koi is one row of a float texture, which is both its memory here and what the shaders read. */
export const FINS = 6;
export const FIN_LINES = 3;
export const LINE_DOTS = 5;

/** Where things start in a row, in texels. The spine comes first. A fin's dot is x, y and its average velocity. */
export const FIRST_FIN = MOST_DOTS;
/** The first dot of the spine also keeps, as its third number, how far the koi brakes. */
export const BRAKE = 2;
/** Length, width, dots, depth; then variety, pattern, gape, opacity. */
export const BODY = FIRST_FIN + FINS * FIN_LINES * LINE_DOTS;
/** Eight traits, in the order of `Trait`. */
export const TRAITS = BODY + 2;
export const ROW_TEXELS = TRAITS + 2;
