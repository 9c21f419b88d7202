import type { Seed } from '../../../core/random';
import type { Rules } from '../config/rules.generated';
import { drawnShores, isDrawn } from './drawn-shores';
import { Shore } from './shore';

export function createShore(rules: Rules, seed: Seed): Shore {
  if (isDrawn(rules)) return drawnShores().create(rules, seed);
  return new Shore(rules.pondWidth, rules.pondHeight, rules.shore === 'natural', seed);
}

export function needsNewShore(before: Rules, after: Rules): boolean {
  // What counts as a puddle depends on the ducks.
  if (isDrawn(after) && before.duckSize !== after.duckSize) return true;
  return (['pondWidth', 'pondHeight', 'shore', 'shorePath'] as const).some(
    (name) => before[name] !== after[name],
  );
}
