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
const TOLERANCE = 20;
const QUALITY = 0.62;

/** Makes clear every block of the picture that is still close to `sent`, and brings the rest of `sent` up to date. */
function keepChanges(picture: ImageData, sent: Uint8ClampedArray) {
  const { data, width, height } = picture;
  for (let top = 0; top < height; top += BLOCK) {
    for (let left = 0; left < width; left += BLOCK) {
      const rows = Array.from({ length: BLOCK }, (_, row) => ((top + row) * width + left) * 4);
      const changed = rows.some((at) =>
        data.subarray(at, at + BLOCK * 4).some((value, i) => Math.abs(value - sent[at + i]) > TOLERANCE),
      );
      for (const at of rows) {
        if (changed) sent.set(data.subarray(at, at + BLOCK * 4), at);
        else data.fill(0, at, at + BLOCK * 4);
      }
    }
  }
}

/** Still WebP images in base 64, each to be laid over those before it. */
export async function shootFilm({ width, height, frames, frameMs, seed }: Film): Promise<string[]> {
  const studio = await openStudio({ width, height, rules: { seed, fishCount: 4 } });
  const sent = new Uint8ClampedArray(width * height * 4);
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
    keepChanges(picture, sent);
    context.putImageData(picture, 0, 0);
    return canvas.toDataURL('image/webp', QUALITY).split(',')[1];
  });
  studio.close();
  return stills;
}
