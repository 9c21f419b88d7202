import type { Garden } from '../ground/garden';
import type { Site } from '../ground/site';
import type { Furniture } from './furniture';
import { LANTERN, PLANK, POST, SLAB } from './furniture.glsl';

/** Call it before planting, so that the plants leave it room. */
export function placeLandmark(garden: Garden, site: Site, furniture: Furniture): void {
  const { landmark, clearing } = site.composition;
  if (landmark === 'none') return;
  const seaward = site.goToShore(clearing, landmark === 'lantern' ? 42 : 0);
  if (landmark === 'beach') layBeach(garden, site);
  if (landmark === 'jetty') buildJetty(site, furniture, seaward);
  if (landmark === 'steps') laySteps(site, furniture, seaward);
  if (landmark === 'lantern') standLantern(site, furniture);
}

function layBeach(garden: Garden, site: Site): void {
  const { x, y, radius } = site.clear(140);
  garden.beach.set([x, y, radius].map((length) => length / site.field.unit));
}

function buildJetty(site: Site, furniture: Furniture, seaward: number): void {
  const { planter, shore, field } = site;
  const PITCH = 10.5;
  // It stops short in thin water.
  const planks = 4 + Math.min(8, Math.floor(shore.largestRadius / field.unit / 17));
  site.clear(78);
  planter.walk(seaward, (planks - 4) * PITCH);
  for (let plank = 0; plank < planks; plank++) {
    furniture.add(site, PLANK, seaward + Math.PI / 2 + site.between(-0.03, 0.03), site.between(25, 28), 4.8);
    if (plank % 5 === 1) {
      for (const side of [-1, 1]) {
        planter.walk(seaward + Math.PI / 2, side * 29);
        furniture.add(site, POST, 0, 5);
        planter.walk(seaward + Math.PI / 2, -side * 29);
      }
    }
    planter.walk(seaward, -PITCH);
  }
}

function laySteps(site: Site, furniture: Furniture, seaward: number): void {
  for (let step = 0; step < 7; step++) {
    site.clear(step ? 44 : 62);
    const width = step ? site.between(15, 19) : 26;
    furniture.add(site, SLAB, seaward + Math.PI / 2 + site.between(-0.3, 0.3), width, width * 0.72);
    site.planter.walk(seaward + (step % 2 ? 0.4 : -0.3), -width - 15);
  }
}

export function standLantern(site: Site, furniture: Furniture): void {
  site.clear(66);
  furniture.add(site, LANTERN, site.between(0, 6), 25);
}
