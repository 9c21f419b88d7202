import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three';

/**
 * Any number of strips in one draw call. A vertex shader gets `vec2 corner` (x from 0 to 1 along the
 * strip, y -1 or 1 across it) and each sprite's own values as `vec4 a, b, c…`.
 */
export class Sprites {
  readonly geometry = new InstancedBufferGeometry();
  /** Replaced when it grows, so read it after `reserve`. */
  data = new Float32Array(0);
  count = 0;
  private buffer!: InstancedInterleavedBuffer;

  /** `stride` is the count of numbers a sprite, a multiple of 4. */
  constructor(
    readonly stride: number,
    segments = 1,
  ) {
    const corners: number[] = [];
    const index: number[] = [];
    for (let i = 0; i <= segments; i++) {
      corners.push(i / segments, -1, i / segments, 1);
      if (i) index.push(2 * i - 2, 2 * i - 1, 2 * i, 2 * i, 2 * i - 1, 2 * i + 1);
    }
    this.geometry.setIndex(index).setAttribute('corner', new BufferAttribute(new Float32Array(corners), 2));
    this.reserve(16);
  }

  /** Makes room for this many sprites, and keeps those that are there. */
  reserve(count: number): void {
    if (count * this.stride <= this.data.length) return;
    const data = new Float32Array(Math.ceil(count * 1.5) * this.stride);
    data.set(this.data);
    this.data = data;
    // Frees the old buffer, and makes three count the instances again.
    this.geometry.dispose();
    this.buffer = new InstancedInterleavedBuffer(data, this.stride).setUsage(DynamicDrawUsage);
    for (let i = 0; i < this.stride / 4; i++) {
      this.geometry.setAttribute('abcdef'[i], new InterleavedBufferAttribute(this.buffer, 4, i * 4));
    }
  }

  /** Appends a sprite. It makes garbage, so in a steady frame write to `data` instead. */
  add(...values: number[]): void {
    this.reserve(this.count + 1);
    this.data.set(values, this.count++ * this.stride);
  }

  /** Appends the sprite that starts at `at` in a list of the same stride, which may be this one. */
  copy(source: Sprites, at: number): void {
    this.reserve(this.count + 1);
    const to = this.count++ * this.stride;
    for (let i = 0; i < this.stride; i++) this.data[to + i] = source.data[at + i];
  }

  /** Moves one field of each sprite by `step`, and drops those that rise to `end` or fall to it. */
  advance(field: number, step: number, end = 0): void {
    const { data, stride } = this;
    let kept = 0;
    for (let at = 0; at < this.count * stride; at += stride) {
      data[at + field] += step;
      if ((end - data[at + field]) * step >= 0) data.copyWithin(kept++ * stride, at, at + stride);
    }
    this.count = kept;
  }

  /** Sends the first `count` sprites to be drawn. With none it sends a blank, so that every frame makes the same calls. */
  commit(): void {
    if (!this.count) this.data.fill(0, 0, this.stride);
    this.geometry.instanceCount = this.count || 1;
    this.buffer.needsUpdate = true;
  }
}
