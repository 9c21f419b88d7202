/** The frames of the README's animation. */
import { awaitParade } from './sheets';
import { openStudio, type Setting, type Studio } from './studio';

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

/** From left to right. */
const PANELS: Setting['looks'][] = [
  { season: 'winter', weather: 'snow' },
  { season: 'spring' },
  { season: 'summer', timeOfDay: 14 },
  { season: 'autumn', timeOfDay: 18.3 },
];
/** Where each panel has wholly taken over, and how wide its soft edge is, as shares of the width. */
const [STARTS, BLENDS] = [
  [0, 0.27, 0.48, 0.8],
  [0, 0.12, 0.12, 0.24],
];
/** The last frames dissolve into those that lead up to the first, so that the loop has no cut. */
const DISSOLVE = 8;

/** One moment of one pond, which passes through the seasons and the hours from left to right. */
function shootPanorama(studios: Studio[]): HTMLCanvasElement {
  const [whole, ...panels] = studios.map((studio) => studio.shoot());
  const { width, height } = whole;
  panels.forEach((panel, i) => {
    const context = panel.getContext('2d')!;
    const edge = context.createLinearGradient(
      (STARTS[i + 1] - BLENDS[i + 1]) * width,
      0,
      STARTS[i + 1] * width,
      0,
    );
    edge.addColorStop(0, 'transparent');
    edge.addColorStop(1, 'black');
    Object.assign(context, { globalCompositeOperation: 'destination-in', fillStyle: edge }).fillRect(
      0,
      0,
      width,
      height,
    );
    whole.getContext('2d')!.drawImage(panel, 0, 0);
  });
  return whole;
}

/** For each frame, two still WebP images in base 64: one for its alpha and one for its colours. */
export async function shootFilm({ width, height, frames, frameMs, seed }: Film): Promise<string[][]> {
  const studios: Studio[] = [];
  // At low quality the garden stands still, and costs no bytes after the first frame.
  for (const looks of PANELS)
    studios.push(await openStudio({ width, height, quality: 'low', looks, rules: { seed, fishCount: 4 } }));
  studios.forEach(awaitParade);
  const shots = Array.from({ length: frames + DISSOLVE }, () => {
    for (const studio of studios) studio.frame(frameMs / 10, false);
    return shootPanorama(studios);
  });
  for (const studio of studios) studio.close();
  shots.splice(0, DISSOLVE).forEach((early, i) => {
    const context = shots[frames - DISSOLVE + i].getContext('2d')!;
    Object.assign(context, { globalAlpha: (i + 1) / (DISSOLVE + 1) }).drawImage(early, 0, 0);
  });

  const sent = new Uint8ClampedArray(width * height * 4);
  const mask = new ImageData(width, height);
  return shots.map((canvas) => {
    const context = canvas.getContext('2d')!;
    const picture = context.getImageData(0, 0, width, height);
    keepChanges(picture, mask.data, sent);
    return [mask, picture].map((image) => {
      context.putImageData(image, 0, 0);
      return canvas.toDataURL('image/webp', QUALITY).split(',')[1];
    });
  });
}
