import { runCustomRules } from './define-rule';
import { indexedLilies } from './lilies';
import { bump } from './rules/bump';
import { calmDown } from './rules/calm-down';
import { crownChief } from './rules/crown-chief';
import { feedFish } from './rules/feed-fish';
import { followChief } from './rules/follow-chief';
import { forage } from './rules/forage';
import { graze } from './rules/graze';
import { growFish } from './rules/grow-fish';
import { hatch } from './rules/hatch';
import { leadLines } from './rules/lead-line';
import { lineUp } from './rules/line-up';
import { regrowLilies } from './rules/regrow-lilies';
import { sinkFood } from './rules/sink-food';
import { split } from './rules/split';
import { starve } from './rules/starve';
import { steerFish } from './rules/steer-fish';
import { swim } from './rules/swim';
import { swimFish } from './rules/swim-fish';
import { turnAtSolids } from './rules/turn-at-solids';
import { whistle } from './rules/whistle';
import type { World } from './world';

/** Raise this whenever the same seed, rules and inputs would give a different run. */
export const ENGINE_VERSION = 1;

/** One tick: every rule, in order. */
export function step(world: World): void {
  world.tick++;

  // Ducks choose where to go, and go.
  calmDown(world);
  forage(world);
  followChief(world);
  turnAtSolids(world);
  runCustomRules(world);
  swim(world);

  // They meet what is there. These rules search the grids.
  world.duckGrid.build(world.ducks, world.shore);
  indexedLilies(world);
  bump(world);
  leadLines(world);
  regrowLilies(world);
  hatch(world);
  graze(world);

  // Their size decides their fate.
  split(world);
  crownChief(world);
  starve(world);
  lineUp(world);
  whistle(world);

  // Below them, the koi.
  steerFish(world);
  growFish(world);
  swimFish(world);
  feedFish(world);
  sinkFood(world);
}
