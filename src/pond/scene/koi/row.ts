import { MAX_DOTS } from '../../sim/koi/koi';

/** Each koi is one row of a float texture, which is both its memory here and what the shaders read. */
export const FINS = 6;
/** The paired fins come first. */
export const TAIL = 4;
export const DORSAL = 5;
export const FIN_LINES = 3;
export const LINE_DOTS = 5;

/** Where things start in a row, in texels. The spine comes first. A fin's dot is x, y and its average velocity. */
export const FIRST_FIN = MAX_DOTS;
/** The first dot of the spine also keeps, as its third number, how far the koi brakes. */
export const BRAKE = 2;
/** Length, width, dots, depth; then pattern, gape, opacity. */
export const BODY = FIRST_FIN + FINS * FIN_LINES * LINE_DOTS;
/** The variety fills the rest of that texel and two more. This one is counted in numbers, not texels. */
export const SKIN = BODY * 4 + 7;
/** The eight traits of the fins. */
export const TRAITS = BODY + 4;
export const ROW_TEXELS = TRAITS + 2;
