import { DataTexture, LinearFilter, RepeatWrapping } from 'three';
import { lerp } from '../../../core/maths';
import { hashInteger } from '../../../core/random';

const SIDE = 128;
const CELLS = 16;

const smooth = (x: number): number => x * x * (3 - 2 * x);

/** A tiling texture with a different smooth noise in each channel, for the prelude's `noise`. */
export function createNoise(): DataTexture {
  const lattice = Uint8Array.from({ length: CELLS * CELLS * 4 }, (_, i) => hashInteger(i + 7));
  const data = new Uint8Array(SIDE * SIDE * 4);
  const at = (x: number, y: number, channel: number): number =>
    lattice[((y % CELLS) * CELLS + (x % CELLS)) * 4 + channel];
  for (let i = 0; i < data.length; i++) {
    const channel = i & 3;
    // Each channel's lattice is shifted, so that their flat spots don't coincide.
    const x = (((i >> 2) % SIDE) * CELLS) / SIDE + channel / 4;
    const y = (Math.floor(i / 4 / SIDE) * CELLS) / SIDE + channel / 2;
    const left = x | 0;
    const top = y | 0;
    const across = smooth(x - left);
    data[i] = lerp(
      lerp(at(left, top, channel), at(left + 1, top, channel), across),
      lerp(at(left, top + 1, channel), at(left + 1, top + 1, channel), across),
      smooth(y - top),
    );
  }
  const texture = new DataTexture(data, SIDE, SIDE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
