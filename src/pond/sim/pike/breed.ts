import { TICK_SECONDS } from '../../../core/tick';
import { MAX_PIKE } from '../config/limits';
import { removeRows } from '../storage/columns';
import { hasId } from '../storage/ids';
import type { World } from '../world';
import { SPLIT_ENERGY, pikeLayout } from './state';
import { createPike } from './stock';

/** A pike burns energy. With none it dies, and with enough it divides in two. */
export function breedPike(world: World): void {
  const { pike, rules } = world;
  if (!rules.pikeBreed) return;
  for (let row = pike.count - 1; row >= 0; row--) {
    const energy = pike.energy[row] - rules.pikeHunger * TICK_SECONDS;
    const divides = energy >= SPLIT_ENERGY && pike.count < MAX_PIKE && hasId(world, 'pike');
    pike.energy[row] = divides ? energy / 2 : Math.min(energy, SPLIT_ENERGY);
    if (divides) createPike(world, { x: pike.x[row], y: pike.y[row] }, energy / 2);
    else if (energy <= 0) removeRows(pike, pikeLayout, Int32Array.of(row), 1);
  }
}
