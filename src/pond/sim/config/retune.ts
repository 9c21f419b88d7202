import { ALL_SPECIES } from '../all-species';
import { layRocks } from '../habitat/lay-rocks';
import { reshape, settle } from '../habitat/reshape';
import { needsNewShore } from '../habitat/create-shore';
import type { World } from '../world';
import type { Rules } from './rules.generated';

/** Puts new rules in force. Most are simply read by the next tick; some must also change what is there. */
export function retune(world: World, rules: Readonly<Rules>): void {
  const before = world.rules;
  world.rules = rules;
  for (const species of ALL_SPECIES) species.retuneBeforeHabitat?.(world, before);
  if (needsNewShore(before, rules)) {
    reshape(world);
  } else if (rules.rockCount !== before.rockCount || rules.rockSize !== before.rockSize) {
    world.rocks = layRocks(world);
    settle(world);
  }
  for (const species of ALL_SPECIES) species.retuneAfterHabitat?.(world, before);
}
