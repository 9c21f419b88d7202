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
function keepChanges({ data, width, height }: ImageData, mask: Uint8ClampedArray, sent: Uint8ClampedArray) {
  const offsets = Int32Array.from(
    { length: BLOCK ** 2 },
    (_, i) => (Math.floor(i / BLOCK) * width + (i % BLOCK)) * 4,
  );
  for (let top = 0; top < height; top += BLOCK) {
    for (let left = 0; left < width; left += BLOCK) {
      const corner = (top * width + left) * 4;
      const mean = [0, 0, 0, 0];
      let changed = false;
      for (let i = 0; i < offsets.length * 4; i++) {
        const at = corner + offsets[i >> 2] + (i & 3);
        mean[i & 3] += data[at] / offsets.length;
        changed ||= Math.abs(data[at] - sent[at]) > TOLERANCE;
      }
      for (let i = 0; i < offsets.length * 4; i++) {
        const at = corner + offsets[i >> 2] + (i & 3);
        mask[at] = changed ? 255 : 0;
        if (changed) sent[at] = data[at];
        else data[at] = mean[i & 3];
      }
    }
  }
}

/** For each frame, two still WebP images in base 64: one for its alpha and one for its colours. */
export async function shootFilm({ width, height, frames, frameMs, seed }: Film): Promise<string[][]> {
  const studio = await openStudio({ width, height, rules: { seed, fishCount: 4 } });
  const sent = new Uint8ClampedArray(width * height * 4);
  const mask = new ImageData(width, height);
  awaitParade(studio);
  const stills = Array.from({ length: frames }, (_, frame) => {
    if (frame === 8) {
      studio.pond.dropFood({ x: 480, y: 280 });
      studio.view.ripples.push(480, 280, 1);
    }
    studio.frame(frameMs / 10, false);
    const canvas = studio.shoot();
    const context = canvas.getContext('2d')!;
    const picture = context.getImageData(0, 0, width, height);
    keepChanges(picture, mask.data, sent);
    return [mask, picture].map((image) => {
      context.putImageData(image, 0, 0);
      return canvas.toDataURL('image/webp', QUALITY).split(',')[1];
    });
  });
  studio.close();
  return stills;
}
