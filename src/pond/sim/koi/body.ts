import { sinTurns } from '../../../core/maths';
import { MIN_DOTS, MAX_DOTS, type Koi } from './koi';

/** The tangent of the most that one joint bends: 24°. */
const JOINT_LIMIT = 0.45;
/** How much of a wave lies along the body at once, in turns. */
const WAVES = 0.8;

/** The mass of a dot `along` the way from the nose (0) to the tail (1). The shoulders are heaviest. */
export function dotMass(along: number): number {
  return (along + 0.1) * (1.1 - along) * (1.1 - along);
}

/** Lays out the dots for the koi's heading, curl and stroke, without moving its centre of mass. */
export function bendBody(koi: Koi): void {
  const { dotX, dotY, curl, phase, stroke } = koi;
  const dots = (koi.dots = Math.max(MIN_DOTS, Math.min(MAX_DOTS, Math.round(6 + koi.length / 14))));
  const link = 1 / (dots - 1);
  const limit = Math.min(JOINT_LIMIT, 4.4 * link);
  dotX[0] = dotY[0] = 0;
  let mass = dotMass(0);
  let movedX = 0;
  let movedY = 0;
  let slantBefore = 0;
  for (let dot = 1; dot < dots; dot++) {
    const along = dot * link;
    // A stroke is a wave that runs down the body: slight at the head, wide at the tail.
    const slant = stroke * (0.09 + 0.6 * along * along) * sinTurns(phase - along * WAVES);
    // The skull is stiff, and so is the root of the tail.
    const suppleness = Math.min(1.2, 5 * (along - link), 2.6 - 2 * along);
    const bend = Math.max(-limit, Math.min(limit, slant - slantBefore - curl[dot] * suppleness * link));
    slantBefore = slant;
    rotateDot(koi, dot, bend);
    spaceDot(koi, dot);
    const weight = dotMass(dot * link);
    mass += weight;
    movedX += weight * dotX[dot];
    movedY += weight * dotY[dot];
  }
  // Muscles alone cannot move a body, so the net movement of its parts is taken back out.
  movedX /= mass;
  movedY /= mass;
  for (let dot = 0; dot < dots; dot++) {
    dotX[dot] -= movedX;
    dotY[dot] -= movedY;
  }
}

/** Rotates a dot about the one before, until the tangent of the angle at its joint is `bend`. */
function rotateDot({ dotX, dotY, headingX, headingY }: Koi, dot: number, bend: number): void {
  const backX = dot > 1 ? dotX[dot - 1] - dotX[dot - 2] : -headingX;
  const backY = dot > 1 ? dotY[dot - 1] - dotY[dot - 2] : -headingY;
  dotX[dot] = dotX[dot - 1] + backX - backY * bend;
  dotY[dot] = dotY[dot - 1] + backY + backX * bend;
}

/** Pulls or pushes a dot to its set distance from the one before. */
function spaceDot({ dotX, dotY, length, dots }: Koi, dot: number): void {
  const dx = dotX[dot] - dotX[dot - 1];
  const dy = dotY[dot] - dotY[dot - 1];
  const scale = length / ((dots - 1) * Math.sqrt(dx * dx + dy * dy));
  dotX[dot] = dotX[dot - 1] + dx * scale;
  dotY[dot] = dotY[dot - 1] + dy * scale;
}
