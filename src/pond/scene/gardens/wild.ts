/** Peaty water, reed beds, duckweed, a fallen log and a meadow. */
import { TAU } from '../../../core/maths';
import type { Garden } from '../ground/garden';
import { BUTTERCUP, CLOVER, DAISY, POPPY, VIOLET } from '../ground/plants.glsl';
import { INLAND, type Site } from '../ground/site';
import { lawn, soilOf } from '../ground/soil.glsl';
import type { Furniture } from './furniture';
import { LOG } from './furniture.glsl';

/** Each names a set of patches. */
const [REEDY, WEEDY, TUSSOCKY, FLOWERY] = [1, 2, 3, 4];

export const wildSoil = soilOf({
  tint: /* glsl */ `
  // Tea over the shallows, and bottle green in the deep.
  vec3 peat = mix(vec3(.86, .74, .4), vec3(.52, .86, .7), ease(0., .7, depth));
  water = mix(water, peat * luma(water) * 1.16, .8 * (1. - INK) * (1. - NIGHT * .45));
  bed = mix(bed, bed * vec3(.56, .5, .42), 1. - INK);`,
  bank: lawn(9),
});

export function plantWild(garden: Garden, site: Site, furniture: Furniture): void {
  if (!site.setBack) dropLog(site, furniture);
  sowMeadow(garden, site, -site.setBack);
  if (site.setBack) return;
  const { planter, shore, field } = site;
  const reach = Math.min(85, shore.largestRadius / field.unit / 1.6);
  site.scatter(4.5, 1, reach, (_, out) => {
    const level = (out / reach) * 1.1 - 0.35;
    if (site.within(WEEDY, level, level + 0.6))
      planter.flower(garden.bank, CLOVER, site.between(1.5, 2.9), site.between(0.62, 0.95));
  });
  site.scatter(20, -40, 0, (seaward, out) => {
    const level = Math.abs(out + 16) / 70 - 0.05;
    if (site.within(REEDY, level, level + 0.3))
      planter.reeds(garden.canopy, seaward, site.between(36, 60), 0);
    else if (out < -4) planter.tuft(garden.bank, 9, 25, 0.6, seaward, 1.3);
  });
}

function dropLog(site: Site, furniture: Furniture): void {
  const { planter, composition } = site;
  const angle = site.goToShore(composition.clearing, 4) + (site.between(0, 1) < 0.5 ? -0.75 : 0.75);
  const length = Math.min(88, site.shore.largestRadius / site.field.unit);
  site.clear(length * 0.75);
  const { x, y } = planter;
  planter.walk(angle, length * 0.2);
  planter.walk(angle + 0.7, length * 0.26);
  furniture.add(site, LOG, angle + 0.7, length * 0.28, length / 19);
  [planter.x, planter.y] = [x, y];
  furniture.add(site, LOG, angle, length, length / 6.4);
}

function sowMeadow(garden: Garden, site: Site, back: number): void {
  const { planter } = site;
  const { bank } = garden;
  site.scatter(15, INLAND, back - 16, () => {
    // The wind has laid it all one way.
    const lie = -0.7 + site.patch(TUSSOCKY) * 0.9;
    planter.tuft(
      bank,
      7,
      site.between(19, 31),
      0.5 + site.patch(TUSSOCKY + 5) * 0.27,
      lie,
      site.between(0, 1) < 0.15 ? TAU / 2 : 0.6,
    );
  });
  site.scatter(
    85,
    INLAND,
    back - 75,
    () => site.between(0, 1) < 0.3 && planter.fern(bank, site.between(38, 56)),
  );
  site.scatter(
    110,
    INLAND,
    back - 70,
    () => site.between(0, 1) < 0.35 && planter.shrub(bank, site.between(36, 56)),
  );
  site.scatter(14, INLAND, back - 22, () => {
    for (const kind of [DAISY, BUTTERCUP, VIOLET, POPPY]) {
      if (!site.within(FLOWERY + kind, -0.1, 2.6)) continue;
      const isLarge = kind === DAISY || kind === POPPY;
      return planter.flower(bank, kind, site.between(3, isLarge ? 6 : 3.8), site.between(0.55, 0.95));
    }
  });
}
