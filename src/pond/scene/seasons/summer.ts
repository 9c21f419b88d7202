/** Trees in full leaf, with cherries; lotus and irises by the water; sunflowers and hydrangeas behind. */
import { GOLDEN_ANGLE, type Plot } from '../ground/planter';
import { BLADE, LEAF, MAPLE, TREE_FLOWER, VIOLET } from '../ground/plants.glsl';
import { INLAND, type Site } from '../ground/site';
import { SeasonPlanter } from './season-planter';
import { BERRIES, GREEN_MAPLE, HYDRANGEA, IRIS, LOTUS, LOTUS_LEAF, SUNFLOWER } from './sprigs.glsl';

/** Each names a set of patches. */
const [SUNNY, MARSHY] = [11, 12];

export class SummerPlanter extends SeasonPlanter {
  override flower(plot: Plot, kind: number, radius: number, tone: number, angle = 0, gap = 0): void {
    if (kind === MAPLE) return this.sprig(plot, GREEN_MAPLE, radius * 1.5, tone, angle, gap);
    if (kind === VIOLET && plot === this.garden.canopy) return this.sprig(plot, IRIS, 11, tone, angle, gap);
    if (kind !== TREE_FLOWER) return super.flower(plot, kind, radius, tone, angle, gap);
    this.aside(() => {
      this.warmth = 0.5 + this.chance(gap) * 0.5;
      this.leaf(plot, LEAF, angle, radius * 3.6, radius * 0.85, tone, gap * 0.5);
      if (this.chance(angle) < 0.07) this.sprig(plot, BERRIES, 7.5, 0.7, angle, gap);
    });
    this.skipFlower();
  }

  override reeds(plot: Plot, seaward: number, length: number, irisShare = 0.4): void {
    super.reeds(plot, seaward, length * 1.1, irisShare + 0.4);
  }

  override shrub(plot: Plot, radius: number): void {
    super.shrub(plot, radius);
    if (this.scenery !== 'garden') return;
    for (let i = 0; i < 6; i++)
      this.sprig(
        plot,
        HYDRANGEA,
        11,
        this.chance(0),
        i * GOLDEN_ANGLE,
        Math.sqrt((i + 0.3) / 6) * radius * 0.75,
      );
  }

  sow(site: Site): void {
    const { bank, canopy } = this.garden;
    if (this.scenery !== 'zen') {
      site.scatter(33, INLAND, -site.setBack - 34, () => {
        if (!site.within(SUNNY, 0.25, 0.7)) return;
        this.begin(14);
        for (let i = 0; i < 5; i++) this.leaf(bank, LEAF, i * 1.26 + this.spread(1), 24, 7.5, 0.5);
        this.sprig(bank, SUNFLOWER, site.between(11, 15), 0.8);
      });
    }
    if (site.setBack) return;
    const reach = Math.min(24, site.shore.largestRadius / this.unit / 5);
    const isMarshy = (from: number, to: number): boolean => site.within(MARSHY, from, to);
    if (this.scenery === 'zen')
      site.scatter(30, -16, 2, (seaward) => !isMarshy(-0.4, -0.05) && this.irises(seaward));
    site.scatter(25, 0, reach, () => {
      this.begin(8);
      this.tipSway = 0.7;
      if (isMarshy(0.15, 0.45)) this.sprig(canopy, LOTUS_LEAF, site.between(15, 23), site.between(0.5, 0.7));
    });
    site.scatter(37, 0, reach, () => {
      this.begin(18);
      this.tipSway = 1.6;
      if (isMarshy(0.2, 0.5)) this.sprig(canopy, LOTUS, site.between(14, 18), 0.8);
    });
  }

  private irises(seaward: number): void {
    const { canopy } = this.garden;
    this.begin(12);
    this.tipSway = 1.2;
    for (let i = 0; i < 9; i++) this.leaf(canopy, BLADE, seaward + this.spread(5), 34, 2.3, 0.35 + i * 0.05);
    for (let i = 0; i < 3; i++) this.sprig(canopy, IRIS, 10, 0.7, seaward + i * 2.1, 12);
  }
}
