/** The default garden: lawn, flower beds, reeds and cherry trees. */
import { TAU } from '../../../core/maths';
import type { Garden, GardenStyle } from './garden';
import { BUTTERCUP, CLOVER, DAISY, LEAF, VIOLET } from './plants.glsl';
import { INLAND, type Site } from './site';

/** Each names a set of patches. Stones and reeds share one, so that they keep apart. */
const [STONY, CLOVERED, TUSSOCKY, FLOWERY, PLANTED] = [1, 2, 3, 4, 9];

export const cottage: GardenStyle = {
  plant(garden, site) {
    plantBank(garden, site);
    if (!site.shore.natural) return;
    if (!site.shore.drawing?.isPath) plantShore(garden, site);
    for (const tree of site.composition.trees) garden.tree(site, tree);
  },
};

function plantBank(garden: Garden, site: Site): void {
  const { bank } = garden;
  const { planter } = site;
  const bias = site.composition.lushness * 0.6;
  const isPlanted = (from: number, to: number): boolean => site.within(PLANTED, from - bias, to - bias);
  const back = -site.setBack;
  site.scatter(130, INLAND, -70, () => site.between(0, 1) < 0.4 && garden.stone(site, 9, 22));
  site.scatter(9, INLAND, back - 22, () => {
    if (site.within(CLOVERED, 0.2, 0.9))
      planter.flower(bank, CLOVER, site.between(3, 4.6), site.between(0.4, 0.7));
  });
  site.scatter(23, INLAND, back - 13, () => {
    if (!isPlanted(-1, 0)) planter.tuft(bank, 7, 17, 0.62 + site.patch(TUSSOCKY) * 0.15, -1.4, 1.7);
  });
  // Darker shrubs stand behind, brighter plants come down to the water, and open lawn lies between the beds.
  site.scatter(58, INLAND, back - 58, () => {
    if (site.inCorner() || isPlanted(-0.6, 0.2)) planter.shrub(bank, site.between(34, 58));
  });
  site.scatter(41, INLAND, back - 24, (_, out) => {
    if (!isPlanted(site.inCorner() ? -1.6 : -0.5, out < -120 ? 1.5 : 0.05)) return;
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

function plantShore(garden: Garden, site: Site): void {
  const { bank } = garden;
  const { planter } = site;
  const bias = site.composition.stoniness * 0.55;
  const isStony = (from: number, to: number): boolean => site.within(STONY, from - bias, to - bias);
  site.scatter(8, -12, 5, () => isStony(-0.3, 1.2) && garden.stone(site, 2.5, 5.5));
  site.scatter(
    17,
    -13,
    3,
    () => isStony(0, 0.5) && garden.stone(site, 7, 12 + Math.max(-0.3, site.patch(STONY) + bias / 2) * 14),
  );
  site.scatter(15, 3, 20, () => {
    for (let i = site.patch(STONY) < -0.25 ? site.between(0, 5) : 0; i > 0; i--) {
      planter.leaf(bank, LEAF, site.between(0, TAU), site.between(3, 5), 1.6, 0.8, site.between(2, 12));
    }
  });
  site.scatter(27, -20, 2, (seaward) => {
    if (!isStony(-0.55, -0.05)) planter.reeds(garden.canopy, seaward, site.between(40, 68));
    else if (!isStony(-1.2, 0.2)) planter.tuft(bank, 9, 24, 0.7, seaward, 1.6);
  });
}
