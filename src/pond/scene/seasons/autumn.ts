/** Fallen leaves, toadstools and chrysanthemums, and silver grass by the water. */
import { GOLDEN_ANGLE, type Plot } from '../ground/planter';
import { BLADE, BUTTERCUP, DAISY, MAPLE, POPPY, TREE_FLOWER, VIOLET } from '../ground/plants.glsl';
import { INLAND, type Site } from '../ground/site';
import { SeasonPlanter } from './season-planter';
import { BERRIES, CHRYSANTHEMUM, FALLEN_LEAF, PLUME, TOADSTOOL } from './sprigs.glsl';

/** Each names a set of patches. */
const [LITTERED, DAMP, PLUMED] = [11, 12, 13];

export class AutumnPlanter extends SeasonPlanter {
  override flower(plot: Plot, kind: number, radius: number, tone: number, angle = 0, gap = 0): void {
    // A tree's flowers turn to maple leaves in the shader, in the season's own colour.
    if (![DAISY, BUTTERCUP, VIOLET, POPPY].includes(kind))
      return super.flower(plot, kind === MAPLE ? TREE_FLOWER : kind, radius, tone, angle, gap);
    if (plot === this.garden.canopy || this.chance(angle + gap) > 0.16) return this.skipFlower();
    if (gap || this.scenery === 'wild') this.sprig(plot, BERRIES, 6.5, tone, angle, gap);
    else this.sprig(plot, CHRYSANTHEMUM, radius + 5, kind / 4);
  }

  sow(site: Site): void {
    const { bank, canopy } = this.garden;
    const isZen = this.scenery === 'zen';
    // Leaves fall on a zen garden's mounds too.
    if (isZen) site.clearings.length = 0;
    site.scatter(isZen ? 19 : 13, INLAND, 5 - site.setBack, () => {
      if (site.within(LITTERED, isZen ? 0.1 : -0.3, 1.5))
        this.sprig(bank, FALLEN_LEAF, site.between(6, 9), 0.6);
    });
    site.scatter(62, isZen ? -22 : -90, -site.setBack - 8, () => {
      if (!site.within(DAMP, -0.3, 0.5)) return;
      for (let i = 3; i--;)
        this.sprig(bank, TOADSTOOL, 9.5 - i * 2.2, 0.7, this.chance(0) * 9 + i * GOLDEN_ANGLE, i && 14);
    });
    if (site.setBack) return;
    site.scatter(70, -34, -6, (seaward) => {
      if (!site.within(PLUMED, isZen ? 0.2 : -0.3, 0.4)) return;
      this.begin(20);
      for (let i = 0; i < 7; i++) {
        const [angle, length] = [seaward + (i - 3) * 0.5 + this.spread(0.4), site.between(24, 44)];
        this.tipSway = 2;
        this.leaf(canopy, BLADE, angle + 2.6, length, 1.8, 0.75);
        this.leaf(canopy, BLADE, angle, length + 6, 1, 0.9, 0, 0);
        this.pointedSprig(canopy, PLUME, 17, angle, length + 8);
      }
    });
  }
}
