import { magnitude } from '../../../core/maths';
import { TICKS_PER_SECOND } from '../../../core/tick';
import { kill } from '../ducks/die';
import { PLUMAGES } from '../ducks/plumage';
import type { World } from '../world';
import { refugeEdge } from './refuge';

/** A pike that has rested catches a duck within its reach, unless the duck is among the reeds. */
export function hunt(world: World): void {
  if (world.pike.count === 0 || world.isListed) return;
  const prey: number[] = [];
  world.duckGrid.update(world.ducks, world.shore);
  for (let row = 0; row < world.pike.count; row++) strike(world, row, prey);
  kill(world, prey, 'eaten');
}

function strike(world: World, row: number, prey: number[]): void {
  const { pike, ducks, duckGrid, rules, tick } = world;
  if (pike.fedAt[row] && tick < pike.fedAt[row] + rules.pikePause * TICKS_PER_SECOND) return;
  const edge = refugeEdge(world);
  duckGrid.cover(pike.x[row], pike.y[row], rules.pikeReach);
  const hasCaught = duckGrid.some((duck) => {
    const hidden = PLUMAGES[ducks.dark[duck]] === rules.waterShade ? rules.camouflage : 0;
    const apart = magnitude(ducks.x[duck] - pike.x[row], ducks.y[duck] - pike.y[row]);
    const isPrey = apart < rules.pikeReach * (1 - hidden) && ducks.x[duck] >= edge && !prey.includes(duck);
    if (isPrey) prey.push(duck);
    return isPrey;
  });
  if (!hasCaught) return;
  pike.fedAt[row] = tick;
  if (rules.pikeBreed) pike.energy[row] += rules.pikeMeal;
}
