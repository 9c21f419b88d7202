export type ColourBy = 'speed' | 'size' | 'age';

const MAX_RIPPLES = 16;

/** Ripples that the visitor made since the last frame, in pond pixels. The scene sets `count` back to 0. */
export class RippleQueue {
  count = 0;
  readonly x = new Float32Array(MAX_RIPPLES);
  readonly y = new Float32Array(MAX_RIPPLES);
  /** 1 for a tap, and less for a passing pointer. */
  readonly strength = new Float32Array(MAX_RIPPLES);

  push(x: number, y: number, strength: number): void {
    if (this.count === MAX_RIPPLES) return;
    this.x[this.count] = x;
    this.y[this.count] = y;
    this.strength[this.count++] = strength;
  }
}

/** What one view of a pond tells its scene. It is changed in place, and read each frame. */
export class PondView {
  /** How far the picture is from the last tick but one (0) to the last (1). */
  alpha = 1;
  /** False while the pond is paused, when a frame is a still and nothing should ask for another. */
  playing = false;
  /** Pond seconds to each real second, as asked for. */
  speed = 1;
  /** The id of a duck to ring, or 0. */
  highlightId = 0;
  colourBy: ColourBy | null = null;
  /** The values at the two ends of the colour scale. */
  colourRange: readonly [low: number, high: number] = [0, 1];
  readonly ripples = new RippleQueue();
}
