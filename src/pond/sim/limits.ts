// Hard limits, past which input is refused at once.
export const MOST_DUCKS = 200_000;
export const MOST_LILIES = 200_000;
export const MOST_ROCKS = 5_000;
export const MOST_FISH = 500;
export const MOST_FOOD = 200;
export const HEAVIEST_FISH = 2_000;
export const FASTEST_FISH = 500;
export const LONGEST_SIDE = 100_000;
export const FASTEST_DUCK = 2_000;
export const LARGEST_THING = 2_000;
export const MOST_OBSTACLES = 200;
/** A box thinner than this makes a pond of this shape, with bank in the rest. */
export const MOST_OBLONG = 8;
