/** All that the default garden at its first seed does without. */
import type { SceneryName } from '../../theme/scenery';
import { cottage } from '../ground/cottage';
import type { GardenStyle } from '../ground/garden';
import { Furniture } from './furniture';
import { placeLandmark } from './landmarks';
import { plantWild, wildSoil } from './wild';
import { MAX_MOUNDS, plantZen, zenSoil } from './zen';

export class Gardens {
  readonly furniture = new Furniture();
  readonly uniforms = { uMounds: { value: new Float32Array(MAX_MOUNDS * 3) } };

  /** For one bake. */
  styleFor(scenery: SceneryName): GardenStyle {
    const { furniture, uniforms } = this;
    furniture.clear();
    if (scenery === 'zen')
      return {
        soil: zenSoil,
        plant: (garden, site) => plantZen(garden, site, furniture, uniforms.uMounds.value),
      };
    if (scenery === 'wild')
      return { soil: wildSoil, plant: (garden, site) => plantWild(garden, site, furniture) };
    return {
      soil: cottage.soil,
      plant(garden, site) {
        if (!site.setBack) placeLandmark(garden, site, furniture);
        cottage.plant(garden, site);
      },
    };
  }
}
