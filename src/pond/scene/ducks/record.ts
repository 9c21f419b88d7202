/** Where each value is in a duck's sprite. The shader reads them as the vectors a to e. */
export const X = 0;
export const Y = 1;
export const HEADING_X = 2;
export const HEADING_Y = 3;

/** Negative for a sprite that is hidden, because a copy of it is drawn on top of the rest. */
export const SIZE = 4;
/** Of the head from the body, in radians. */
export const TURN = 5;
/** Counts strokes of the feet. */
export const STROKE = 6;
/** From 0 to 1, and the same all its life. It picks the plumage and the moments to blink and preen. */
export const VARIETY = 7;

/** Seconds since each. A follower's whistle starts below 0, so that they look up in turn. */
export const HATCHED = 8;
export const ATE = 9;
export const WHISTLED = 10;
/** How far the chief's colours have spread, from 0 to 1. */
export const CROWN = 11;

export const YOUTH = 12;
export const HUNGER = 13;
/** Its place on the lab's colour scale, from 0 to 1; or -1 for its own colours. */
export const TRAIT = 14;
/** From 0 to 1 as it dies or flies off. */
export const LEAVING = 15;

/** Where its egg lay. */
export const NEST_X = 16;
export const NEST_Y = 17;
export const FLYING = 18;
/** 1 when it has time to preen. */
export const IDLE = 19;

export const STRIDE = 20;
