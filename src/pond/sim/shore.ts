import { TAU, clamp, cosTurns, magnitude, sinTurns } from '../../core/maths';
import { Random, type Seed } from '../../core/random';
import type { Point } from './types';

/** Wavelength and height of each wave in the bank, as fractions of the pond's shorter side. */
const WAVES = [
  [1.15, 0.026],
  [0.66, 0.019],
  [0.39, 0.009],
  [0.21, 0.003],
] as const;
const BANK_WIDTH = 0.078;
const CORNER_RADIUS = 0.36;
export const STEEPEST_SLOPE = 1.6;

/** The edge of the water, for the physics and the art alike: a rounded box with waves laid over it. */
export class Shore {
  /** Where `measure` looks. Fields rather than arguments, because passing fractions makes garbage. */
  x = 0.5;
  y = 0.5;
  /** What `measure` found: how far out from the bank (negative on land), and the way to deeper water. */
  distance = 0.5;
  normalX = 0.5;
  normalY = 0.5;
  /** How fast `distance` changes there. The waves keep it between 0.4 and `STEEPEST_SLOPE`. */
  slope = 0.5;

  private readonly corner: number;
  private readonly inset: number;
  /** For each wave: turns a pixel along x and y, phase, height. */
  private readonly waves: Float64Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly natural: boolean,
    seed: Seed,
  ) {
    const side = natural ? Math.min(width, height) : 0;
    const random = new Random(seed, 'shore');
    this.corner = side * CORNER_RADIUS;
    this.inset = side * BANK_WIDTH;
    this.waves = Float64Array.from(
      (natural ? WAVES : []).flatMap(([length, rise]) => {
        // Slanted, so that every wave shows along both the long and the short banks.
        const slant = random.between(0.07, 0.18) + random.below(2) * 0.25;
        const turns = 1 / (length * side);
        return [cosTurns(slant) * turns, sinTurns(slant) * turns, random.next(), rise * side];
      }),
    );
  }

  measure(): void {
    const fromMiddleX = this.x - this.width / 2;
    const fromMiddleY = this.y - this.height / 2;
    const pastX = Math.abs(fromMiddleX) - (this.width / 2 - this.inset - this.corner);
    const pastY = Math.abs(fromMiddleY) - (this.height / 2 - this.inset - this.corner);
    const inCorner = pastX > 0 && pastY > 0;
    const past = inCorner ? Math.sqrt(pastX * pastX + pastY * pastY) : Math.max(pastX, pastY);
    let slopeX = (inCorner ? pastX / past : pastX > pastY ? 1 : 0) * (fromMiddleX > 0 ? -1 : 1);
    let slopeY = (inCorner ? pastY / past : pastX > pastY ? 0 : 1) * (fromMiddleY > 0 ? -1 : 1);
    let distance = this.corner - past;

    const waves = this.waves;
    for (let i = 0; i < waves.length; i += 4) {
      const phase = fromMiddleX * waves[i] + fromMiddleY * waves[i + 1] + waves[i + 2];
      const steepness = sinTurns(phase + 0.25) * waves[i + 3] * TAU;
      distance += sinTurns(phase) * waves[i + 3];
      slopeX += steepness * waves[i];
      slopeY += steepness * waves[i + 1];
    }
    const slope = Math.sqrt(slopeX * slopeX + slopeY * slopeY);
    this.distance = distance;
    this.slope = slope;
    this.normalX = slopeX / slope;
    this.normalY = slopeY / slope;
  }

  /** Roughly how far a point is from the bank: positive on water, negative on land, and smooth. */
  distanceAt(x: number, y: number): number {
    this.x = x;
    this.y = y;
    this.measure();
    return this.distance;
  }

  /** Points clockwise round the pond, `offset` px out from the bank (negative is inland). */
  outline(count: number, offset = 0): Point[] {
    const { width, height } = this;
    if (!this.natural) {
      const [left, top, right, bottom] = [offset, offset, width - offset, height - offset];
      return [
        { x: left, y: top },
        { x: right, y: top },
        { x: right, y: bottom },
        { x: left, y: bottom },
      ];
    }
    const half = Math.min(width, height) / 2;
    return Array.from({ length: count }, (_, i) => {
      // Walk round the box, and from each stop look inward, at the pond's long axis, for the water.
      const walked = (i / count) * 2 * (width + height);
      const edgeX = clamp(walked, 0, width) - clamp(walked - width - height, 0, width);
      const edgeY = clamp(walked - width, 0, height) - clamp(walked - 2 * width - height, 0, height);
      const axisX = clamp(edgeX, half, width - half);
      const axisY = clamp(edgeY, half, height - half);
      const span = magnitude(edgeX - axisX, edgeY - axisY);
      const along = (reach: number): Point => ({
        x: axisX + ((edgeX - axisX) * reach) / span,
        y: axisY + ((edgeY - axisY) * reach) / span,
      });
      let [wet, dry] = [0, span + 2 * Math.abs(offset)];
      for (let halving = 0; halving < 20; halving++) {
        const middle = along((wet + dry) / 2);
        if (this.distanceAt(middle.x, middle.y) > offset) wet = (wet + dry) / 2;
        else dry = (wet + dry) / 2;
      }
      return along(wet);
    });
  }
}
