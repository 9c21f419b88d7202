import { clamp, lerp } from '../../../core/maths';
import { noteDuckEvent, removeDucks } from '../ducks/ducks';
import { CHIEF, FREE } from '../ducks/layout';
import { stepDown } from '../ducks/lines';
import { layRocks } from '../habitat/lay-rocks';
import { reshape, settle } from '../habitat/reshape';
import { retuneFish } from '../koi/stock';
import { removeLilies } from '../lilies/lilies';
import type { World } from '../world';
import type { Rules } from './rules.generated';

/** Puts new rules in force. Most are simply read by the next tick; these must also change what is there. */
export function retune(world: World, rules: Readonly<Rules>): void {
  const before = world.rules;
  const changed = (...names: (keyof Rules)[]): boolean => names.some((name) => rules[name] !== before[name]);
  const { ducks } = world;
  world.rules = rules;

  if (rules.maxDucks < before.maxDucks) flyOff(world);
  if (rules.maxLilies < before.maxLilies) wither(world);
  if (changed('minSpeed', 'maxSpeed')) respeed(world, before);
  for (let row = 0; row < ducks.count; row++) {
    if (rules.maxDuckSize < before.maxDuckSize)
      ducks.size[row] = Math.min(ducks.size[row], rules.maxDuckSize);
    if (changed('sightRadius') && ducks.role[row] === FREE) ducks.goalDistance[row] = 0;
  }

  if (changed('pondWidth', 'pondHeight', 'shore')) {
    reshape(world);
  } else if (changed('rockCount', 'rockSize')) {
    world.rocks = layRocks(world);
    settle(world);
  }
  retuneFish(world, before);
}

/** The youngest go first, and chiefs last. */
function flyOff(world: World): void {
  const { count, role } = world.ducks;
  const surplus = count - world.rules.maxDucks;
  if (surplus <= 0) return;
  const leaving = Array.from({ length: count }, (_, row) => row)
    .sort((a, b) => Number(role[a] === CHIEF) - Number(role[b] === CHIEF) || b - a)
    .slice(0, surplus);
  for (const row of leaving) {
    if (role[row] === CHIEF) stepDown(world, row);
    noteDuckEvent(world, 'flyOff', row);
  }
  removeDucks(world, Int32Array.from(leaving).sort(), surplus);
}

function wither(world: World): void {
  const { maxLilies } = world.rules;
  const surplus = Int32Array.from(
    { length: Math.max(0, world.lilies.count - maxLilies) },
    (_, i) => maxLilies + i,
  );
  removeLilies(world, surplus, surplus.length);
}

/** Each duck keeps its standing between the slowest and the fastest. */
function respeed({ ducks, rules, random }: World, before: Rules): void {
  const range = before.maxSpeed - before.minSpeed;
  for (let row = 0; row < ducks.count; row++) {
    const standing = range > 1e-9 ? (ducks.speed[row] - before.minSpeed) / range : random.ducks.next();
    ducks.speed[row] = lerp(rules.minSpeed, rules.maxSpeed, clamp(standing, 0, 1));
  }
}
