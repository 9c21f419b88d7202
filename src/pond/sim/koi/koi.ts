export const MIN_DOTS = 10;
export const MAX_DOTS = 18;
/** A koi makes up its mind once in this many ticks, each on a tick of its own. */
export const THOUGHT_TICKS = 8;

/** One koi. Fractions start as 0.5 so that V8 stores them unboxed from the first. */
export class Koi {
  id = 0;
  meals = 0;
  /** The centre of mass. */
  x = 0.5;
  y = 0.5;
  vx = 0.5;
  vy = 0.5;
  /** The way the head points, as a unit vector, leaving out the sway of each stroke. */
  headingX = 0.5;
  headingY = 0.5;
  mass = 0.5;
  /** Near 1: how long this koi is for its mass. */
  build = 0.5;
  /** From the nose to the root of the tail. It catches up with the mass after a meal. */
  length = 0.5;

  /** Ticks left of this burst or glide. */
  moodTicks = 0;
  /** Its wandering speed as a multiple of `fishSpeed`; 0 in a glide. */
  zeal = 0.5;
  /** How far it leans to its right as it wanders. */
  whim = 0.5;
  /** The place that it drifts toward, as shares of the pond's width and height. */
  hauntX = 0.5;
  hauntY = 0.5;
  /** Recent touches of the shore or a rock. */
  bumps = 0;
  /** Thoughts left of getting out of a tight spot: forward if positive, backward if negative. */
  escape = 0;

  /** The speed that it wants, in px/s. */
  pace = 0.5;
  /** The bend that it wants, in radians a body length; positive is to its right. */
  steer = 0.5;
  /** How hard it holds its paired fins against the water, from 0 to 1. */
  brake = 0.5;
  /** From its centre to the pellet that it is making for; 0 for none. */
  foodDistance = 0.5;

  /** How far through a tail beat it is, in turns, and how wide the beat is: about 1 in a dash. */
  phase = 0.5;
  stroke = 0.5;
  /** The steering bend at each dot. It starts at the head and travels down the body. */
  readonly curl = new Float64Array(MAX_DOTS);

  /** The rest follows from the above, and is not saved. Dots are measured from the centre, nose first. */
  dots = 0;
  readonly dotX = new Float64Array(MAX_DOTS);
  readonly dotY = new Float64Array(MAX_DOTS);
  /** Nothing solid is nearer its centre than this, so most ticks need not look. */
  openWater = -0.5;
  /** How far the last tick moved the phase and turned the heading, for drawing between ticks. */
  beat = 1e-9;
  turned = 1e-9;
}

export interface Pellet {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly droppedAt: number;
}

/** Across the shoulders. A koi fills out as it grows. */
export function widthOf({ length, mass }: Koi): number {
  return length * (0.21 + (0.05 * mass) / (mass + 150));
}
