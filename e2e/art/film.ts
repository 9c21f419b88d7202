/** The frames of the README's animation. */
import { awaitParade } from './sheets';
import { openStudio } from './studio';

export interface Film {
  width: number;
  height: number;
  frames: number;
  frameMs: number;
  seed: number;
}

/** The side of a WebP macroblock. */
const BLOCK = 16;
/** A block is sent again once some pixel of it is this far from what was last sent. */
const TOLERANCE = 11;
const QUALITY = 0.68;

/**
 * Finds the blocks that are still close to `sent`, clears them in the mask, and flattens them in the picture,
 * where they then cost next to nothing. Clearing them there would bleed black into the blocks beside them.
 */
function keepChanges(
  picture: CanvasRenderingContext2D,
  mask: CanvasRenderingContext2D,
  sent: Map<string, Uint8ClampedArray>,
) {
  const { width, height } = picture.canvas;
  mask.fillRect(0, 0, width, height);
  for (let top = 0; top < height; top += BLOCK) {
    for (let left = 0; left < width; left += BLOCK) {
      const { data } = picture.getImageData(left, top, BLOCK, BLOCK);
      const before = sent.get(`${left},${top}`);
      if (!before || data.some((value, i) => Math.abs(value - before[i]) > TOLERANCE)) {
        sent.set(`${left},${top}`, data);
        continue;
      }
      const sums = [0, 0, 0, 0];
      data.forEach((value, i) => (sums[i % 4] += value / BLOCK ** 2));
      picture.fillStyle = `rgb(${sums.slice(0, 3)})`;
      picture.fillRect(left, top, BLOCK, BLOCK);
      mask.clearRect(left, top, BLOCK, BLOCK);
    }
  }
}

/** For each frame, two still WebP images in base 64: one for its alpha and one for its colours. */
export async function shootFilm({ width, height, frames, frameMs, seed }: Film): Promise<string[][]> {
  const studio = await openStudio({ width, height, rules: { seed, fishCount: 4 } });
  const sent = new Map<string, Uint8ClampedArray>();
  const mask = Object.assign(document.createElement('canvas'), { width, height });
  awaitParade(studio);
  const stills = Array.from({ length: frames }, (_, frame) => {
    if (frame === 8) {
      studio.pond.dropFood({ x: 480, y: 280 });
      studio.view.ripples.push(480, 280, 1);
    }
    studio.frame(frameMs / 10, false);
    const canvas = studio.shoot();
    keepChanges(canvas.getContext('2d')!, mask.getContext('2d', { willReadFrequently: true })!, sent);
    return [mask, canvas].map((still) => still.toDataURL('image/webp', QUALITY).split(',')[1]);
  });
  studio.close();
  return stills;
}
