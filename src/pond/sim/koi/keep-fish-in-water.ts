import type { World } from '../world';
import { bendBody } from './body';
import { MAX_DOTS, type Koi } from './koi';

/** The water kept round the spine, in body lengths. */
const SKIN = 0.06;
/** How hard a koi is to spin, in body lengths squared. */
const INERTIA = 0.1;

/** No koi leaves the water. One that is wedged straightens, and at the last draws itself in until it fits. */
export function keepInWater(world: World, koi: Koi): void {
  for (let tries = 0; !slideClear(world, koi) && koi.length > 1; tries++) {
    for (let dot = 0; dot < MAX_DOTS; dot++) koi.curl[dot] *= 0.9;
    koi.stroke *= 0.9;
    if (tries > 8) koi.length = Math.max(1, koi.length * 0.95);
    bendBody(koi);
  }
}

/** Where steering was not enough, a koi is nudged and turned by what it touches. False if it is wedged. */
export function slideClear({ terrain, shore }: World, koi: Koi): boolean {
  const { length, dotX, dotY, dots, curl } = koi;
  // No dot is further than 0.65 lengths from the centre.
  const span = length * 0.75;
  if (koi.openWater > span) return true;
  koi.openWater = terrain.probe(koi.x, koi.y, span).openWater;
  if (koi.openWater > span) return true;

  const skin = length * SKIN;
  const inertia = length * length * INERTIA;
  for (let pass = 0; pass < 6; pass++) {
    let deepest = 0;
    let spin = 0;
    for (let dot = 0, clear = 0; dot < dots; dot++) {
      clear -= length / (dots - 1);
      if (clear > skin) continue;
      const x = koi.x + dotX[dot] - dotY[dot] * spin;
      const y = koi.y + dotY[dot] + dotX[dot] * spin;
      const { distance, openWater, normalX, normalY } = terrain.probe(x, y, skin * 4);
      clear = openWater;
      const depth = skin - distance;
      if (depth <= 0) continue;
      const lever = dotX[dot] * normalY - dotY[dot] * normalX;
      const push = depth / (1 + (lever * lever) / inertia);
      koi.x = Math.max(0, Math.min(shore.width, koi.x + normalX * push));
      koi.y = Math.max(0, Math.min(shore.height, koi.y + normalY * push));
      spin += (push * lever) / inertia;
      deepest = Math.max(deepest, depth);
      koi.openWater = clear = 0;
    }
    if (deepest === 0) return true;
    // Brushing past at speed is no cause for alarm.
    if (pass > 0 || koi.vx * koi.vx + koi.vy * koi.vy < 0.06 * length * length) koi.bumps++;

    const { headingX, headingY } = koi;
    const scale = 1 / Math.sqrt(1 + spin * spin);
    koi.headingX = (headingX - headingY * spin) * scale;
    koi.headingY = (headingY + headingX * spin) * scale;
    // Pressed from both sides, the body gives: it straightens and slows.
    if (pass > 0) {
      for (let dot = 0; dot < MAX_DOTS; dot++) curl[dot] *= 0.99;
      koi.vx *= 0.9;
      koi.vy *= 0.9;
    }
    bendBody(koi);
    if (deepest < skin / 4) return true;
  }
  return false;
}
