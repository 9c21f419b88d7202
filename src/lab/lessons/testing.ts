// For trying each claim of a lesson or its teacher's page as a class would, over seeds 1, 2, 3…
// `LESSON_SEEDS=20 npx vitest run --mode long src/lab/lessons` uses more seeds, and prints the figures that the pages give.
import { expect } from 'vitest';
import type { Pond, PondStats, RuleChanges } from '../../pond/sim/api/types';
import { configOf } from '../react/config';
import type { LessonName } from '.';

export const SEEDS = Array.from({ length: Number(process.env.LESSON_SEEDS ?? 10) }, (_, i) => i + 1);

export function rulesOf(lesson: LessonName, changes: RuleChanges = {}): RuleChanges {
  return { ...configOf({ lesson }).setup.rules, ...changes };
}

/** What pond B has that pond A has not. */
export function twinOf(lesson: LessonName): RuleChanges {
  const { rule, value } = configOf({ lesson }).setup.twin!;
  return { [rule]: value };
}

export const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;

export const column = <Row, Name extends keyof Row>(rows: readonly Row[], name: Name): Row[Name][] =>
  rows.map((row) => row[name]);

/** A reading for each second. */
export function watch(pond: Pond, seconds: number): PondStats[] {
  return Array.from({ length: seconds }, () => (pond.step(100), pond.stats()));
}

function log(summary: string): string {
  if (process.env.LESSON_SEEDS) process.stdout.write(`${summary}\n`);
  return summary;
}

/** Checks that every seed's figure is within bounds. */
export function within(name: string, figures: readonly number[], low: number, high: number): void {
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  const summary = log(`${name}: ${mean(figures).toFixed(2)} (${least.toFixed(2)} to ${most.toFixed(2)})`);
  expect.soft(least, summary).toBeGreaterThanOrEqual(low);
  expect.soft(most, summary).toBeLessThanOrEqual(high);
}

/** Checks that a claim holds in 9 seeds of 10. */
export function mostly(name: string, holds: readonly boolean[]): void {
  const count = holds.filter(Boolean).length;
  expect.soft(count, log(`${name}: ${count} of ${holds.length}`)).toBeGreaterThanOrEqual(holds.length * 0.9);
}
