import { TAU } from '../../../core/maths';
import { widthOf, type Koi } from '../../sim/koi/koi';
import { DOT, FINS, FIN_LINES, FIRST_FIN, KOI, LINE_DOTS, RECORD, TAIL } from './row';

const { placeX, placeY, velocityX, velocityY } = DOT.offsets;
const { finLength, finSpread, tailLength, tailSpread } = KOI.offsets;

/** Seconds over which a dot averages its velocity. */
const MEMORY = 0.11;

// For each fin: two pectorals, two pelvics, the tail and the dorsal.
/** Where its middle line is rooted, from the nose (0) to the tail (1), and how far apart its lines are. */
const ROOT = [0.25, 0.25, 0.54, 0.54, 0.97, 0.47];
const ROOT_STEP = [-0.025, -0.025, -0.018, -0.018, 0, -0.13];
/** The same across the body, in widths. */
const ASIDE = [0.36, 0.36, 0.26, 0.26, 0, 0];
const ASIDE_STEP = [0.03, 0.03, 0.02, 0.02, 0.07, 0];
const LENGTH = [0.235, 0.235, 0.155, 0.155, 0.34, 0.15];

/**
 * Lays out a koi's fins in its row. Each line of dots leaves the body the way that the muscles hold it, and
 * each link gives way to the average velocity of the dot before, so a movement flows out to the tip late.
 * With `clock.fresh`, every dot starts at the koi's own velocity.
 */
export function flowFins(
  data: Float32Array,
  row: number,
  koi: Koi,
  clock: { delta: number; fresh: boolean },
): void {
  const { length, dots, dotX, dotY, vx, vy } = koi;
  const { delta, fresh } = clock;
  const record = row + RECORD * 4;
  const width = widthOf(koi);
  const age = Math.min(1, koi.mass / 200);
  const haste = Math.min(1, Math.sqrt(vx * vx + vy * vy) / (40 + length));
  const blend = 1 - Math.exp(-delta / MEMORY);
  const rate = delta > 0 ? 1 / delta : 0;
  let at = row + FIRST_FIN * 4;

  for (let fin = 0; fin < FINS; fin++) {
    const side = fin % 2 ? -1 : 1;
    const isTail = fin === TAIL;
    const size = data[record + (isTail ? tailLength : finLength)];
    const link = (length * LENGTH[fin] * (1.08 + age * (0.6 * size - 0.15))) / (LINE_DOTS - 1);
    // Paired fins scull by turns, fold in a dash, and flare to brake and on the inside of a turn.
    const scull = Math.sin(TAU * koi.phase + side) * (1 - haste * 0.7);
    const flare = Math.min(0.55, koi.brake * 0.5 + Math.max(-0.25, koi.curl[1] * side * 0.16));
    let angle = (1.25 - 0.5 * haste + flare + 0.2 * scull) * (fin < 2 ? 1 : 0.72);
    let fan = (0.4 + 0.16 * data[record + finSpread]) * (1 - 0.3 * haste);
    if (fin >= TAIL) {
      angle = isTail ? 0 : 0.36 + 0.12 * scull - koi.curl[5] * 0.15;
      fan = isTail ? 0.46 + 0.2 * data[record + tailSpread] - 0.12 * haste : 0;
    }
    // The tail and the dorsal fin lie along the stream, so mostly feel the water from the side.
    const sheltered = fin < TAIL ? 0.55 : 0.9;
    const give = (isTail ? 1.9 : 1.3) / (length + 60);

    for (let line = -1; line < FIN_LINES - 1; line++) {
      const along = (ROOT[fin] + ROOT_STEP[fin] * line) * (dots - 1);
      const dot = Math.floor(along);
      const linkX = dotX[dot + 1] - dotX[dot];
      const linkY = dotY[dot + 1] - dotY[dot];
      // A blend of the links either side, so that a fin doesn't jump as the koi gains a dot.
      const next = Math.min(dots - 1, dot + 2);
      const past = along - dot;
      const bearing = Math.atan2(
        (dotY[dot + 1] - dotY[dot - 1]) * (1 - past) + (dotY[next] - dotY[dot]) * past,
        (dotX[dot + 1] - dotX[dot - 1]) * (1 - past) + (dotX[next] - dotX[dot]) * past,
      );
      const aside = (ASIDE[fin] + ASIDE_STEP[fin] * line) * width * side;
      let restX = Math.cos(bearing - (angle + fan * line) * side);
      let restY = Math.sin(bearing - (angle + fan * line) * side);
      // At rest a line curves back, the leading one most, and a slow ripple crosses the fin.
      const ripple = 0.08 * Math.sin(TAU * koi.phase - 2 * line - fin);
      const sweep = side * (isTail ? 0.03 * line : fin < TAIL ? 0.12 + 0.07 * line : 0) + ripple;
      let x = koi.x + dotX[dot] + linkX * past + Math.sin(bearing) * aside;
      let y = koi.y + dotY[dot] + linkY * past - Math.cos(bearing) * aside;

      for (let i = 0; i < LINE_DOTS; i++, at += DOT.stride) {
        data[at + velocityX] = fresh
          ? vx
          : data[at + velocityX] + ((x - data[at + placeX]) * rate - data[at + velocityX]) * blend;
        data[at + velocityY] = fresh
          ? vy
          : data[at + velocityY] + ((y - data[at + placeY]) * rate - data[at + velocityY]) * blend;
        data[at + placeX] = x;
        data[at + placeY] = y;
        // Stiff at the root and soft at the tip, but the water never folds a link right back.
        const softness = (give * (i + 0.6)) / 2;
        const dragX = (data[at + velocityX] - vx * sheltered) * softness;
        const dragY = (data[at + velocityY] - vy * sheltered) * softness;
        const ease = 0.95 / Math.sqrt(1 + dragX * dragX + dragY * dragY);
        const wayX = restX - dragX * ease;
        const wayY = restY - dragY * ease;
        const scale = link / Math.sqrt(wayX * wayX + wayY * wayY);
        x += wayX * scale;
        y += wayY * scale;
        const swept = restX - restY * sweep;
        restY += restX * sweep;
        restX = swept;
      }
    }
  }
}
