import { showValue } from '../../core/options';
import { JewelsError } from './error';
import { ruleTable } from './rule-table';
import { MIN_RUN } from './runs';
import type { ScoreRules } from './types';

/** Keeps the score of the longest cascade a whole number that can be stored. */
const MAX_MULTIPLIER = 1000;

export function multiplierFor(cascade: number, cascadeMultiplier: number): number {
  let multiplier = 1;
  for (let fall = 0; fall < cascade; fall++) multiplier *= cascadeMultiplier;
  return Math.min(multiplier, MAX_MULTIPLIER);
}

/** The points for a match of `count` jewels: by default 100 for three and 50 for each one more. */
export function scoreFor(count: number, rules: ScoreRules = {}): number {
  if (!Number.isInteger(count) || count < 0) {
    throw new JewelsError(`scoreFor needs a whole number of jewels, but got ${showValue(count)}.`);
  }
  const { matchScore = ruleTable.matchScore.default, extraScore = ruleTable.extraScore.default } = rules;
  return count < MIN_RUN ? 0 : matchScore + extraScore * (count - MIN_RUN);
}
