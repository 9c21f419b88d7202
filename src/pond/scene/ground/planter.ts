import { TAU } from '../../../core/maths';
import type { Random } from '../../../core/random';
import type { Shore } from '../../sim/habitat/shore';
import type { FieldOf } from '../kit/record';
import type { Sprites } from '../kit/sprites';
import {
  BLADE,
  BULRUSH,
  DAISY,
  FROND,
  LEAF,
  SHADE,
  TREE_FLOWER,
  TWIG,
  VIOLET,
  type FLOWER,
  type STALK,
} from './plants.glsl';

export interface Plot {
  readonly leaves: Sprites<FieldOf<typeof STALK>>;
  readonly flowers: Sprites<FieldOf<typeof FLOWER>>;
}

export const GOLDEN_ANGLE = 2.39996;

/** Draws plants at (x, y), which is in pond pixels. Every other length is in art units. */
export class Planter {
  x = 0;
  y = 0;
  /** What a bough bears. */
  bloom = TREE_FLOWER;
  /** The angle from a plant to the light. */
  sunward = 0;
  protected warmth = 0.5;
  protected height = 2;
  /** How far the wind moves the root and the tip of the next leaf. */
  protected rootSway = 0;
  protected tipSway = 0;

  constructor(
    readonly random: Random,
    protected readonly unit: number,
    private readonly shore: Shore,
  ) {}

  /** One leaf, which starts `gap` out from the plant's middle. */
  leaf(
    plot: Plot,
    kind: number,
    angle: number,
    length: number,
    halfWidth: number,
    tone: number,
    gap = 0,
    bend = this.spread(kind === LEAF ? 0.7 : 1.5),
  ): void {
    const { unit } = this;
    plot.leaves.add({
      rootX: this.x + Math.cos(angle) * gap * unit,
      rootY: this.y + Math.sin(angle) * gap * unit,
      angle,
      reach: length * unit,
      halfWidth: halfWidth * unit,
      bend,
      kind,
      height: this.height * unit,
      tone,
      warmth: this.warmth,
      rootSway: this.rootSway,
      tipSway: this.tipSway,
    });
  }

  flower(plot: Plot, kind: number, radius: number, tone: number, angle = 0, gap = 0): void {
    const { unit, random } = this;
    plot.flowers.add({
      centreX: this.x + Math.cos(angle) * gap * unit,
      centreY: this.y + Math.sin(angle) * gap * unit,
      angle: this.spread(TAU),
      radius: radius * unit,
      kind,
      height: this.height * unit,
      tone,
      warmth: random.next(),
      sway: this.tipSway,
    });
  }

  /** Blades that fan out about an angle. */
  tuft(plot: Plot, count: number, length: number, tone: number, angle: number, fan: number): void {
    this.begin(4);
    for (let i = 0; i < count; i++) {
      this.leaf(
        plot,
        BLADE,
        angle + this.spread(fan * 2),
        length * (1 + this.spread(0.7)),
        length * 0.065,
        tone + this.spread(0.25),
      );
    }
  }

  fern(plot: Plot, length: number): void {
    const start = this.begin(9);
    this.shade(plot, length * 0.85);
    for (let i = 0; i < 11; i++) {
      const angle = start + i * GOLDEN_ANGLE;
      const reach = length * (1.1 - i * 0.04);
      this.leaf(
        plot,
        FROND,
        angle,
        reach,
        reach * 0.17,
        this.toneAt(angle, 0.42 + i * 0.05),
        0,
        0.5 + this.spread(0.6),
      );
    }
  }

  /** Broad leaves in a spiral, like a hosta's. */
  rosette(plot: Plot, length: number): void {
    const start = this.begin(7);
    this.shade(plot, length * 1.3);
    this.warmth *= this.warmth;
    for (let i = 0; i < 17; i++) {
      const angle = start + i * GOLDEN_ANGLE;
      const reach = length * (0.85 - i * 0.022);
      this.leaf(
        plot,
        LEAF,
        angle,
        reach,
        reach * 0.3,
        this.toneAt(angle, 0.26 + i * 0.032),
        length * (0.35 - i * 0.02),
      );
    }
  }

  /** A dome of small leaves, lit on one side, and sometimes in flower. */
  shrub(plot: Plot, radius: number): void {
    const start = this.begin(12);
    this.shade(plot, radius * 1.4);
    const count = Math.round((radius * radius) / 17);
    for (let i = count; i--;) {
      const angle = start + i * GOLDEN_ANGLE;
      const out = Math.sqrt(i / count);
      const tone = 0.66 - out * 0.42 + Math.cos(angle - this.sunward) * out * 0.27 + this.spread(0.14);
      this.leaf(plot, LEAF, angle + this.spread(0.3), 15, 4.6, tone, out * (radius - 10));
    }
    const kind = [DAISY, VIOLET, VIOLET][this.random.below(5)];
    for (let i = kind ? 36 : 0; i--;) {
      const head = Math.floor(i / 6);
      const { x, y } = this;
      [this.x, this.y] = this.place(start + head * GOLDEN_ANGLE, Math.sqrt((head + 0.3) / 6) * radius * 0.75);
      this.flower(plot, kind, 3.3, this.toneAt(i, 0.6), i * 1.257, i % 6 ? 4.4 : 0);
      [this.x, this.y] = [x, y];
    }
  }

  /** Tall blades that lean out over the water, with bulrushes or irises among them. */
  reeds(plot: Plot, seaward: number, length: number, irisShare = 0.4): void {
    this.begin(15);
    this.tipSway = length / 22;
    for (let i = 0; i < 13; i++) {
      const angle = seaward + this.spread(i % 3 ? 2.8 : TAU);
      this.leaf(
        plot,
        BLADE,
        angle,
        length * (1.1 - i * 0.03 + this.spread(0.3)),
        2.3,
        this.toneAt(angle, 0.36 + i * 0.045),
        1,
      );
    }
    const irises = this.random.next() < irisShare;
    for (let i = this.random.below(3); i--;) {
      const angle = seaward + this.spread(2.4);
      const reach = length * (0.6 + this.spread(0.3));
      this.rootSway = 0;
      this.leaf(plot, BLADE, angle, reach + (irises ? 0 : 21), 1, 0.9, 0, 0);
      this.rootSway = this.tipSway * 0.55;
      if (irises) this.flower(plot, VIOLET, 6.5, 0.7, angle, reach);
      else this.leaf(plot, BULRUSH, angle, 14, 2.1, 0, reach, 0);
    }
  }

  /** A branch in blossom that reaches in over the pond, and forks as it goes. */
  bough(plot: Plot, angle: number, length: number, girth = length / 75, sway = 0): void {
    const STEP = 27;
    const bunching = this.bloom === TREE_FLOWER ? 0.34 : 0.8;
    this.warmth = 1;
    this.height = 46;
    for (let left = length, side = 1; left > 0; left -= STEP, side = -side) {
      this.rootSway = sway;
      this.tipSway = sway += 0.3;
      this.leaf(plot, TWIG, angle, STEP + 1, 0.6 + (girth * left) / length, 0, 0, 0);
      this.walk(angle, STEP);
      this.rootSway = sway;
      const { x, y } = this;
      // It turns along the shore and stops a little way over the water, so as not to hide the ducks.
      const out = this.shore.shownDistanceAt(x, y) / this.unit;
      if (out > (this.shore.drawing?.isPath ? -45 : 24)) left = 1;
      if (out > -22)
        angle +=
          Math.sign(Math.sin(angle) * this.shore.normalX - Math.cos(angle) * this.shore.normalY) * 0.22;
      // Blossom comes in bunches, with bare wood between them.
      const bunch = (left <= STEP && out < 34) || this.random.next() < (out < 10 ? bunching : 0);
      for (let i = 0; this.bloom === TREE_FLOWER && i < (bunch ? 3 : 1); i++) {
        this.leaf(plot, LEAF, angle + side * (1 - i) + this.spread(1), 21, 4.4, 0.8 + this.spread(0.3));
      }
      for (let i = bunch ? 6 + this.random.below(5) : 2; i--;) {
        const around = sway * 9 + i * GOLDEN_ANGLE;
        const tone = 0.8 - i * 0.05 + Math.cos(around - this.sunward) * 0.2;
        this.flower(plot, this.bloom, 6.6 - i * 0.2 + this.spread(2), tone, around, Math.sqrt(i + 0.2) * 5);
      }
      if (left > 70 && this.random.next() < (length > 150 ? 0.6 : 0.3)) {
        this.bough(
          plot,
          angle + side * (0.7 + this.spread(0.4)),
          Math.min(left * 0.4, 90),
          (girth * left * 0.5) / length,
          sway,
        );
      }
      [this.x, this.y] = [x, y];
      angle += this.spread(0.2) - side * 0.24;
    }
  }

  /** Moves the planter. */
  walk(angle: number, distance: number): void {
    [this.x, this.y] = this.place(angle, distance);
  }

  protected shade(plot: Plot, radius: number): void {
    this.leaf(plot, SHADE, this.sunward + Math.PI, radius * 2, radius, 0, -radius * 0.82, 0);
  }

  /** Starts a plant of some height, and returns a random angle for it. */
  protected begin(height: number): number {
    this.height = height;
    this.warmth = this.random.next();
    this.rootSway = this.tipSway = 0;
    return this.spread(TAU);
  }

  protected spread(width: number): number {
    return (this.random.next() - 0.5) * width;
  }

  protected toneAt(angle: number, tone: number): number {
    return tone + Math.cos(angle - this.sunward) * 0.1 + this.spread(0.1);
  }

  private place(angle: number, gap: number): [number, number] {
    return [this.x + Math.cos(angle) * gap * this.unit, this.y + Math.sin(angle) * gap * this.unit];
  }
}
