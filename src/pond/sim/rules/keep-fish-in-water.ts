import type { Koi } from '../fish/koi';
import type { World } from '../world';

/** The water kept round the spine, in body lengths. */
const SKIN = 0.06;

/** Where steering was not enough, a koi slides along what it touches. False if it is wedged. */
export function keepInWater({ terrain, shore }: World, koi: Koi): boolean {
  const { length, dotX, dotY, dots } = koi;
  // No dot is further than 0.65 lengths from the centre.
  const span = length * 0.75;
  if (koi.openWater > span) return true;
  const skin = length * SKIN;
  terrain.reach = span;
  terrain.x = koi.x;
  terrain.y = koi.y;
  terrain.probe();
  koi.openWater = terrain.openWater;
  if (koi.openWater > span) return true;

  terrain.reach = skin * 4;
  let deepest = 0;
  for (let pass = 0; pass < 4; pass++) {
    deepest = 0;
    for (let dot = 0, clear = 0; dot < dots; dot++) {
      clear -= length / (dots - 1);
      if (clear > skin) continue;
      terrain.x = koi.x + dotX[dot];
      terrain.y = koi.y + dotY[dot];
      terrain.probe();
      clear = terrain.openWater;
      const depth = skin - terrain.distance;
      if (depth <= 0) continue;
      deepest = Math.max(deepest, depth);
      koi.x += terrain.normalX * depth;
      koi.y += terrain.normalY * depth;
      koi.openWater = clear = 0;
    }
    if (deepest < skin / 4) break;
  }
  koi.x = Math.max(0, Math.min(shore.width, koi.x));
  koi.y = Math.max(0, Math.min(shore.height, koi.y));
  return deepest < skin / 2;
}
