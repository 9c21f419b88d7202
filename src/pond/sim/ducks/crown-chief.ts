import type { World } from '../world';
import { emitDuckEvent } from './ducks';
import { CHIEF } from './layout';
import { setFree, startLine, stepDown } from './lines';

/** A chief that thins steps down. While a place is free, the biggest duck of `chiefSize` or more takes it. */
export function crownChief(world: World): void {
  const { ducks, lines, rules } = world;
  for (let i = lines.length - 1; i >= 0; i--) {
    const { chief } = lines[i];
    if (ducks.size[chief] < rules.chiefStepDownSize || i >= rules.maxChiefs) stepDown(world, chief);
  }
  while (lines.length < rules.maxChiefs) {
    const heir = findHeir(world);
    if (heir < 0) return;
    startLine(world, heir);
    freeThoseNearer(world, heir);
    emitDuckEvent(world, 'chief', heir);
  }
}

function findHeir({ ducks: { count, size, role }, rules: { chiefSize } }: World): number {
  let heir = -1;
  for (let row = 0; row < count; row++) {
    if (size[row] >= chiefSize && role[row] !== CHIEF && (heir < 0 || size[row] > size[heir])) heir = row;
  }
  return heir;
}

/** A new chief leaves the line that it was in, and draws away those who are nearer to it than to their own. */
function freeThoseNearer(world: World, heir: number): void {
  const { x, y } = world.ducks;
  const squaredApart = (a: number, b: number): number =>
    (x[a] - x[b]) * (x[a] - x[b]) + (y[a] - y[b]) * (y[a] - y[b]);
  for (const { chief, members } of world.lines) {
    let kept = 0;
    for (const row of members) {
      if (row === heir) continue;
      if (squaredApart(row, heir) < squaredApart(row, chief)) setFree(world, row);
      else members[kept++] = row;
    }
    members.length = kept;
  }
}
