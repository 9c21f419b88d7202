/** Any text or number. `7` and `'7'` are the same seed. */
export type Seed = number | string;

/** A 32-bit hash of some text (FNV-1a, then an avalanche so that near texts land far apart). */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hashInteger(hash);
}

/** Scrambles a 32-bit integer; the result is unsigned. */
export function hashInteger(value: number): number {
  let hash = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** From 0 up to 1, and always the same for one key, so that a look needs no state. */
export const chanceOf = (key: number): number => hashInteger(key) / 4294967296;

/**
 * A named stream of random numbers (xoshiro128**). It is ours rather than a library's because saves hold
 * its state and links replay its sequence, so neither may ever change.
 */
export class Random {
  readonly state = new Int32Array(4);

  constructor(seed: Seed, stream = '') {
    for (let i = 0; i < 4; i++) this.state[i] = hashText(`${i}/${stream}/${seed}`);
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    const state = this.state;
    const scaled = Math.imul(state[1], 5);
    const result = Math.imul((scaled << 7) | (scaled >>> 25), 9);
    const shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = (state[3] << 11) | (state[3] >>> 21);
    return (result >>> 0) / 4294967296;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** Close to a normal distribution with mean 0 and deviation 1, without `Math.log`. */
  bell(): number {
    return (this.next() + this.next() + this.next() - 1.5) * 2;
  }
}
