import { hashInteger } from '../../../core/random';
import type { Shore } from '../../sim/habitat/shore';
import type { Planter } from './planter';

/** The part of the pond's plane that the box shows, in pond pixels. The pond is in its middle. */
export interface Field {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Pond pixels to an art unit. */
  readonly unit: number;
}

/** Whether the box shows nothing but the open water of a rectangle. */
export function isAllWater(shore: Shore, { left, top, unit }: Field): boolean {
  return !shore.natural && left + top > -3 * unit;
}

/** Finds spots for a planter. What grows at a spot depends only on the seed and the shore there. */
export class Site {
  readonly allWater: boolean;
  private readonly phase: number;

  constructor(
    readonly shore: Shore,
    readonly field: Field,
    readonly planter: Planter,
  ) {
    this.allWater = isAllWater(shore, field);
    this.phase = planter.random.below(1000);
  }

  between(from: number, to: number): number {
    return this.planter.random.between(from, to);
  }

  /** Smooth patches from -1 to 1, a different set for each `kind`. */
  patch(kind: number): number {
    const x = this.planter.x / this.field.unit / 70;
    const y = this.planter.y / this.field.unit / 70;
    const shift = this.phase + kind * 2.3;
    return (
      (Math.sin(x + shift + Math.sin(y * 0.7 + shift * 2) * 2) + Math.sin(y * 1.2 - shift * 3 + x * 0.4)) / 2
    );
  }

  /** Whether the spot is in a patch whose ragged edge lies between two levels. */
  within(kind: number, from: number, to: number): boolean {
    return this.patch(kind) > this.between(from, to);
  }

  inCorner(): boolean {
    const { left, top, width, height } = this.field;
    return (
      Math.abs((this.planter.x - left) / width - 0.5) + Math.abs((this.planter.y - top) / height - 0.5) > 0.87
    );
  }

  /** Visits a jittered grid, wherever the shore is between `from` and `to` art units away (negative on land). */
  scatter(spacing: number, from: number, to: number, grow: (seaward: number, out: number) => void): void {
    const { shore, planter, phase } = this;
    const { left, top, width, height, unit } = this.field;
    const step = spacing * unit;
    for (let row = Math.floor(top / step - 0.5); (row - 0.3) * step < top + height; row++) {
      for (let column = Math.floor(left / step - 0.5); (column - 0.3) * step < left + width; column++) {
        for (let i = 0; i < 4; i++) {
          planter.random.state[i] = hashInteger(
            row * 7919 + column * 104729 + (spacing * 4 + i) * 15485863 + phase,
          );
        }
        planter.x = (column + this.between(0.1, 0.9)) * step;
        planter.y = (row + this.between(0.1, 0.9)) * step;
        const out = shore.distanceAt(planter.x, planter.y) / unit;
        if (out > from && out < to) grow(Math.atan2(shore.normalY, shore.normalX), out);
        // Far from the band, the next cells can't be in it either.
        else column += Math.max(0, Math.floor(Math.max(out - to, from - out) / spacing / 1.6) - 1);
      }
    }
  }
}
