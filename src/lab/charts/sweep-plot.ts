import { meanOf } from '../../core/maths';
import type { SweepRun } from '../../pond/sim/api/sweep';
import type { Colours } from '../colours';
import { ruleHeading, showNumber, showRuleValue } from '../format';
import type { LabLabels } from '../labels';
import type { RuleName, RuleValue } from '../run/record';
import type { Result } from '../sweeps/results';
import type { Line, Plot } from './plot';

interface SweepResult {
  readonly rule: RuleName;
  readonly values: readonly RuleValue[];
  readonly runs: readonly SweepRun[];
}

/** The mean at each value, with a band of one standard deviation and a dot for each run. */
export function sweepPlot(
  { rule, values, runs }: SweepResult,
  measure: Result,
  labels: LabLabels,
  colours: Colours,
): Plot {
  const groups = values.map((value) => {
    const own = runs.filter((run) => run.value === value);
    const results = own.map(measure.of).filter((result) => result !== null);
    const mean = meanOf(results);
    const squares = results.reduce((sum, result) => sum + (result - mean!) ** 2, 0);
    const deviation = results.length > 1 ? Math.sqrt(squares / (results.length - 1)) : null;
    return { own, results, mean, deviation };
  });
  const numeric = typeof values[0] === 'number';
  const x = values.map((value, index) => (numeric ? (value as number) : index));
  const margin = (x.at(-1)! - x[0]) * (numeric ? 0.05 : 0.4) || 1;
  const line = (label: string, shape: Line['shape'], y: Line['y']): Line => ({
    label,
    shape,
    y,
    colour: colours.accent,
  });
  const edge = (side: number): Line =>
    line(
      labels.spread,
      'edge',
      groups.map(({ mean, deviation }) => mean && mean + side * (deviation ?? 0)),
    );
  const dots = Array.from({ length: Math.max(1, ...groups.map(({ results }) => results.length)) }, (_, i) =>
    line(
      labels.oneRun,
      'dots',
      groups.map(({ results }) => results[i] ?? null),
    ),
  );
  const names = values.map((value) => showRuleValue(value, labels));
  const xLabel = ruleHeading(rule, labels);
  return {
    xLabel,
    yLabel: measure.axis,
    x,
    xRange: [x[0] - margin, x.at(-1)! + margin],
    xKind: numeric ? undefined : names,
    lines: [
      line(
        labels.mean,
        'line',
        groups.map(({ mean }) => mean),
      ),
      edge(1),
      edge(-1),
      ...dots,
    ],
    table: () => [
      [xLabel, labels.mean, labels.deviation, labels.lowest, labels.highest, labels.runs, labels.diedOut],
      ...groups.map(({ own, results, mean, deviation }, index) => {
        const extremes = results.length ? [Math.min(...results), Math.max(...results)] : [null, null];
        const counts = [own.length, own.filter((run) => run.extinct).length];
        return [names[index], ...[mean, deviation, ...extremes, ...counts].map(showNumber)];
      }),
    ],
  };
}
