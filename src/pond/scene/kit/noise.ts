import { DataTexture, LinearFilter, RGBAFormat, RedFormat, RepeatWrapping, type PixelFormat } from 'three';
import { lerp, smoothstep } from '../../../core/maths';
import { chanceOf, hashInteger } from '../../../core/random';

const SIDE = 128;
const CELLS = 16;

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
    const across = smoothstep(x - left);
    data[i] = lerp(
      lerp(at(left, top, channel), at(left + 1, top, channel), across),
      lerp(at(left, top + 1, channel), at(left + 1, top + 1, channel), across),
      smoothstep(y - top),
    );
  }
  return tile(data, SIDE, RGBAFormat);
}

/** The net of light that waves cast on the bed: bright where two scattered points are about as near. */
export function createCaustics(): DataTexture {
  const [side, cells] = [192, 8];
  const jitter = Float32Array.from({ length: cells * cells * 2 }, (_, i) => 0.1 + chanceOf(i + 3) * 0.8);
  const data = new Uint8Array(side * side);
  for (let i = 0; i < data.length; i++) {
    const x = ((i % side) * cells) / side + cells;
    const y = (Math.floor(i / side) * cells) / side + cells;
    let sum = 0;
    let strongest = 0;
    for (let near = 0; near < 9; near++) {
      const column = (x | 0) + (near % 3) - 1;
      const row = (y | 0) + ((near / 3) | 0) - 1;
      const at = ((row % cells) * cells + (column % cells)) * 2;
      const awayX = column + jitter[at] - x;
      const awayY = row + jitter[at + 1] - y;
      let pull = 1 / (awayX * awayX + awayY * awayY + 0.12);
      for (let squaring = 0; squaring < 2; squaring++) pull *= pull;
      sum += pull;
      strongest = Math.max(strongest, pull);
    }
    data[i] = Math.min(255, (sum / strongest - 1) * 128);
  }
  return tile(data, side, RedFormat);
}

function tile(data: Uint8Array, side: number, format: PixelFormat): DataTexture {
  const texture = new DataTexture(data, side, side, format);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
