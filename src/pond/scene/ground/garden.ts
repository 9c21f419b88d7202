import { TAU, clamp, lerp } from '../../../core/maths';
import { Random, type Seed } from '../../../core/random';
import type { Shore } from '../../sim/habitat/shore';
import { outlineOf } from '../../theme/outline';
import { Sprites } from '../kit/sprites';
import { Planter, type Plot } from './planter';
import { BUTTERCUP, CLOVER, DAISY, FLOWER, LEAF, STALK, VIOLET } from './plants.glsl';
import { Site, type Field } from './site';
import { STONE } from './stone.glsl';

const INLAND = -Infinity;
/** Each names a set of patches. Stones and reeds share one, so that they keep apart. */
const [WEEDY, STONY, CLOVERED, TUSSOCKY, FLOWERY, PLANTED] = [0, 1, 2, 3, 4, 9];

/** The angle and length of each limb of a tree. The first two point away from the pond. */
const LIMBS = [
  [-0.8, 0.26],
  [3.4, 0.24],
  [1.35, 0.22],
  [0.45, 0.62],
];

function createPlot(): Plot {
  return { leaves: new Sprites(STALK, 4), flowers: new Sprites(FLOWER) };
}

/** Everything that grows or lies on the bank, in the order that it is painted. */
export class Garden {
  readonly weeds = createPlot();
  readonly stones = new Sprites(STONE);
  readonly bank = createPlot();
  /** What overhangs the water and sways. */
  readonly canopy = createPlot();

  plant(shore: Shore, field: Field, seed: Seed): void {
    const { weeds, stones, bank, canopy } = this;
    const all = [stones, ...[weeds, bank, canopy].flatMap((plot) => [plot.leaves, plot.flowers])];
    for (const sprites of all) sprites.count = 0;
    const planter = new Planter(new Random(seed, 'garden'), field.unit, shore);
    const site = new Site(shore, field, planter);
    site.scatter(21, 14, 75, (seaward) => {
      if (site.within(WEEDY, 0.25, 0.9)) planter.tuft(weeds, 5, 40, 0.25, seaward + 0.8, 0.45);
    });
    if (!site.allWater) {
      this.plantBank(site);
      if (shore.natural) this.plantShore(site);
      else this.layKerb(site);
    }
    for (const sprites of all) sprites.commit();
  }

  private plantBank(site: Site): void {
    const { bank } = this;
    const { planter } = site;
    // A rectangle is open water to its edges, so everything stands back from it.
    const back = site.shore.natural ? 0 : -26;
    site.scatter(130, INLAND, -70, () => site.between(0, 1) < 0.4 && this.stone(site, 9, 22));
    site.scatter(9, INLAND, back - 22, () => {
      if (site.within(CLOVERED, 0.2, 0.9))
        planter.flower(bank, CLOVER, site.between(3, 4.6), site.between(0.4, 0.7));
    });
    site.scatter(23, INLAND, back - 13, () => {
      if (!site.within(PLANTED, -1, 0))
        planter.tuft(bank, 7, 17, 0.62 + site.patch(TUSSOCKY) * 0.15, -1.4, 1.7);
    });
    // Darker shrubs stand behind, brighter plants come down to the water, and open lawn lies between the beds.
    site.scatter(58, INLAND, back - 58, () => {
      if (site.inCorner() || site.within(PLANTED, -0.6, 0.2)) planter.shrub(bank, site.between(34, 58));
    });
    site.scatter(41, INLAND, back - 24, (_, out) => {
      if (!site.within(PLANTED, site.inCorner() ? -1.6 : -0.5, out < -120 ? 1.5 : 0.05)) return;
      const room = Math.min(-out, 90) * 0.43;
      if (site.between(0, 1) < 0.45) planter.fern(bank, site.between(34, 30 + room));
      else planter.rosette(bank, site.between(22, 22 + room));
    });
    site.scatter(12, INLAND, back - 18, () => {
      for (const kind of [DAISY, BUTTERCUP, VIOLET]) {
        if (!site.within(FLOWERY + kind, 0.3, 1.5)) continue;
        planter.flower(bank, kind, site.between(2.6, kind === DAISY ? 5.4 : 4), site.between(0.5, 0.9));
      }
    });
  }

  private plantShore(site: Site): void {
    const { bank, canopy } = this;
    const { planter, shore, field } = site;
    site.scatter(8, -12, 5, () => site.within(STONY, -0.3, 1.2) && this.stone(site, 2.5, 5.5));
    site.scatter(
      17,
      -13,
      3,
      () => site.within(STONY, 0, 0.5) && this.stone(site, 7, 12 + site.patch(STONY) * 14),
    );
    site.scatter(15, 3, 20, () => {
      for (let i = site.patch(STONY) < -0.25 ? site.between(0, 5) : 0; i > 0; i--) {
        planter.leaf(bank, LEAF, site.between(0, TAU), site.between(3, 5), 1.6, 0.8, site.between(2, 12));
      }
    });
    site.scatter(27, -20, 2, (seaward) => {
      if (!site.within(STONY, -0.55, -0.05)) planter.reeds(canopy, seaward, site.between(40, 68));
      else if (!site.within(STONY, -1.2, 0.2)) planter.tuft(bank, 9, 24, 0.7, seaward, 1.6);
    });

    // A tree stands off two corners. Where the box shows more than the pond, it shows more of the tree.
    const reach = clamp(Math.min(shore.width, shore.height) / field.unit, 0, 700);
    const roomy = Math.min(field.left, field.top) < -20 * field.unit;
    for (const corner of [0, 1]) {
      for (const [angle, length] of LIMBS.slice(roomy ? 0 : 2)) {
        planter.x = corner * shore.width + (corner - 0.5) * 24 * field.unit;
        planter.y = corner * shore.height + (0.5 - corner) * 16 * field.unit;
        planter.bough(canopy, corner * Math.PI + angle, reach * length * (1 - corner * 0.4));
      }
    }
  }

  private layKerb(site: Site): void {
    const { planter, shore, field } = site;
    const corners = outlineOf(shore, 4, -14 * field.unit);
    corners.forEach((from, i) => {
      // Only the sides that the box shows.
      if (i % 2 !== +(field.left < field.top)) return;
      const to = corners[(i + 1) % 4];
      const length = Math.hypot(to.x - from.x, to.y - from.y) / field.unit;
      for (let walked = 0; walked < length;) {
        const radius = site.between(9, 18);
        const along = (walked + radius * 0.8) / length;
        planter.x = lerp(from.x, to.x, along) + site.between(-3, 3) * field.unit;
        planter.y = lerp(from.y, to.y, along) + site.between(-3, 3) * field.unit;
        this.stone(site, radius, radius);
        walked += radius * 1.7;
      }
    });
  }

  private stone(site: Site, minRadius: number, maxRadius: number): void {
    const { x, y } = site.planter;
    const radius = site.between(minRadius, maxRadius) * site.field.unit;
    this.stones.add({ centreX: x, centreY: y, radius, seed: Math.floor(site.between(0, 900)) });
  }
}
