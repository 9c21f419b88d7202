/** Bare boughs with berries, evergreens under snow, and dry reeds. No flower is left. */
import { TAU } from '../../../core/maths';
import type { Plot } from '../ground/planter';
import { BLADE, FROND, LEAF, MAPLE, TREE_FLOWER, TWIG } from '../ground/plants.glsl';
import { SeasonPlanter } from './season-planter';
import { BERRIES, SNOW_CAP, SNOW_STREAK } from './sprigs.glsl';

export class WinterPlanter extends SeasonPlanter {
  override leaf(...given: Parameters<SeasonPlanter['leaf']>): void {
    const [plot, kind, angle, length, halfWidth, tone, gap, bend = this.spread(kind === LEAF ? 0.7 : 1.5)] =
      given;
    if (kind === LEAF || (kind === BLADE && this.chance(angle) < 0.35)) return;
    if (kind === BLADE) this.warmth = 1;
    super.leaf(
      plot,
      kind,
      angle,
      length,
      halfWidth * (kind === BLADE ? 0.7 : 1),
      kind === BLADE ? 0.42 + tone * 0.25 : tone,
      gap,
      bend,
    );
  }

  override flower(plot: Plot, kind: number, radius: number, _tone: number, angle = 0, gap = 0): void {
    if (kind === TREE_FLOWER || kind === MAPLE) {
      this.aside(() => {
        const chance = this.chance(angle);
        if (chance < 0.42) super.leaf(plot, TWIG, angle, gap * 1.5 + 8, 0.6, 0);
        if (chance < 0.2) this.sprig(plot, BERRIES, radius * 1.25, 0.7, angle, gap * 1.5 + 6);
        if (chance > 0.93) this.sprig(plot, SNOW_CAP, radius * 0.9, 1);
      });
    }
    this.skipFlower();
  }

  override tuft(plot: Plot, count: number, length: number, tone: number, angle: number, fan: number): void {
    // Drifts bury most of them.
    const bareness = Math.sin(this.x / this.unit / 47 + Math.sin(this.y / this.unit / 39) * 2);
    if (this.chance(0) < bareness - 0.3) super.tuft(plot, count + 4, length, tone, angle, fan + 0.5);
  }

  override fern(plot: Plot, length: number): void {
    if (this.scenery === 'zen' || this.chance(0) < 0.3) this.fir(plot, length * 0.85);
  }

  override rosette(plot: Plot, length: number): void {
    if (this.chance(0) < 0.3) this.sprig(plot, SNOW_CAP, length * 0.75, 0);
  }

  override shrub(plot: Plot, radius: number): void {
    this.fir(plot, radius);
  }

  /** Snow and ice are the soil's. */
  sow(): void {}

  /** Tiers of boughs, with snow on each. */
  private fir(plot: Plot, radius: number): void {
    const start = this.begin(16);
    this.shade(plot, radius * 0.95);
    this.warmth = 0;
    for (const [tier, share] of [1, 0.72, 0.45].entries()) {
      for (let i = 0, count = 12 - tier * 2; i < count; i++) {
        const angle = start + tier + (i / count) * TAU;
        const reach = radius * share * (1 + this.spread(0.25));
        super.leaf(plot, FROND, angle, reach, radius * 0.2, this.toneAt(angle, 0.34 + tier * 0.09), 0, 0);
        if (i % 4) this.pointedSprig(plot, SNOW_STREAK, radius * 0.17, angle, reach - radius * 0.24);
      }
    }
    this.sprig(plot, SNOW_CAP, radius * 0.13, 1);
  }
}
