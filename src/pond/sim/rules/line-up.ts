import { FREE } from '../layouts';
import { joinLine, scatterLine } from '../lines';
import type { World } from '../world';

/** Each free duck joins the end of the nearest chief's line; of several, the nearest goes first. */
export function lineUp(world: World): void {
  const { ducks, lines, rules } = world;
  let free = ducks.count;
  for (let i = 0; i < lines.length; i++) {
    if (!rules.followChief && lines[i].members.length > 0) scatterLine(world, lines[i]);
    free -= 1 + lines[i].members.length;
  }
  if (free > 0 && lines.length > 0 && rules.followChief && world.tick >= world.timers.regroup) enlist(world);
}

function enlist(world: World): void {
  const { count, x, y, role } = world.ducks;
  const recruits = [];
  for (let row = 0; row < count; row++) {
    if (role[row] !== FREE) continue;
    const recruit = { row, line: world.lines[0], squared: Infinity };
    for (const line of world.lines) {
      const dx = x[line.chief] - x[row];
      const dy = y[line.chief] - y[row];
      if (dx * dx + dy * dy >= recruit.squared) continue;
      recruit.line = line;
      recruit.squared = dx * dx + dy * dy;
    }
    recruits.push(recruit);
  }
  recruits.sort((a, b) => a.squared - b.squared || a.row - b.row);
  for (const { line, row } of recruits) joinLine(world, line, row);
}
