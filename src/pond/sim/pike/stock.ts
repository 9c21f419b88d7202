import type { Point } from '../api/types';
import { drawCourse } from '../ducks/ducks';
import { findAnySpot } from '../habitat/free-spot';
import { addRow } from '../storage/columns';
import { hasId, takeId } from '../storage/ids';
import type { World } from '../world';
import { PIKE_RADIUS, SPLIT_ENERGY, pikeLayout } from './state';

export function createPike(world: World, { x, y }: Point, energy: number): void {
  const { pike } = world;
  const row = addRow(pike, pikeLayout);
  pike.id[row] = takeId(world, 'pike');
  pike.x[row] = x;
  pike.y[row] = y;
  pike.energy[row] = energy;
  pike.fedAt[row] = 0;
  drawCourse(pike, row, world.random.pike);
  pike.headingX[row] = pike.courseX[row];
  pike.headingY[row] = pike.courseY[row];
}

/** Brings the pike to `initialPike`. The newest leave first. */
export function stockPike(world: World): void {
  const { pike, rules } = world;
  const random = world.random.pike;
  pike.count = Math.min(pike.count, rules.initialPike);
  while (pike.count < rules.initialPike && hasId(world, 'pike')) {
    const spot = findAnySpot(world, { random, radius: PIKE_RADIUS, clearance: PIKE_RADIUS });
    // Unequal, or they would all starve at one moment.
    createPike(world, spot, SPLIT_ENERGY * random.between(0.4, 0.9));
  }
}

export function settlePike({ pike, terrain }: World): void {
  for (let row = 0; row < pike.count; row++) {
    const { x, y } = terrain.findWater({ x: pike.x[row], y: pike.y[row] }, PIKE_RADIUS);
    pike.x[row] = x;
    pike.y[row] = y;
  }
}
