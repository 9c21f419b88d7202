import { fill } from '../../core/fill';
import { TICKS_PER_SECOND } from '../../core/tick';
import type { World } from '../../pond/sim/world';
import { axisLabel, showMoment, type LabLabels } from '../labels';
import type { Trait } from '../lessons';
import type { Run } from '../run/run';
import { seriesOf, type Measure } from '../run/sample';
import { meanOf, roundUp, showNumber, type Colours, type Line, type Plot } from './plot';

export interface PlotSource {
  readonly run: Run;
  readonly labels: LabLabels;
  readonly colours: Colours;
}

const RECENT_SECONDS = 120;
const TABLE_ROWS = 30;
const BINS = 16;

export const TRAIT_LABELS = { size: 'traitSize', speed: 'traitSpeed', age: 'traitAge' } as const;

const named = (run: Run, pond: number, label: string): string =>
  run.twin ? `${'AB'[pond]}: ${label}` : label;

/** Populations, or one average, over time. Twins share the chart. */
export function timePlot({ run, labels, colours }: PlotSource, measures: readonly Measure[]): Plot {
  const { samples } = run;
  const x = samples.map(({ tick }) => tick / TICKS_PER_SECOND);
  const now = run.tick / TICKS_PER_SECOND;
  const latest = x.findLastIndex((time) => time <= now);
  const recent = x.findIndex((time) => time > x[latest] - RECENT_SECONDS);
  const lines = measures.flatMap((measure) =>
    run.ponds.map((_, pond): Line => {
      const y = seriesOf(samples, pond, measure);
      const lilies = measure === 'lilies';
      const mean = meanOf(y.slice(recent, latest + 1));
      return {
        label:
          measures.length === 1 && run.twin
            ? `${labels.pond} ${'AB'[pond]}`
            : named(run, pond, labels[measure]),
        colour: (lilies ? [colours.lilies, colours.twinLilies] : [colours.a, colours.b])[pond],
        shape: lilies ? 'area' : 'line',
        dashed: pond === 1,
        right: lilies,
        y,
        value: showNumber(y[latest]),
        remark: mean === null ? undefined : fill(labels.recentMean, { value: mean.toFixed(1) }),
      };
    }),
  );
  const changes = run.inputs.filter(([, input]) => input.type === 'rules');
  return {
    xLabel: labels.time,
    yLabel: axisLabel(measures[0], labels),
    rightLabel: measures[1] && labels[measures[1]],
    x,
    xRange: [x[0], Math.max(x[0] + 60, run.end / TICKS_PER_SECOND)],
    xKind: 'time',
    counts: measures[0] === 'ducks',
    lines,
    marks: changes.map(([tick]) => tick / TICKS_PER_SECOND),
    now: run.tick < run.end ? now : undefined,
    table() {
      const least = (x[latest] - x[0]) / TABLE_ROWS;
      const every = [1, 5, 10, 30].find((step) => step >= least) ?? 60 * roundUp(least / 60, [1, 2, 5, 10]);
      const startsARow = (i: number): boolean => Math.floor(x[i] / every) !== Math.floor(x[i - 1] / every);
      const rows = [...x.keys()].filter((i) => i === latest || (i < latest && startsARow(i)));
      return [
        [
          labels.time,
          ...measures.flatMap((name) => run.ponds.map((_, pond) => named(run, pond, labels[name]))),
        ],
        ...rows.map((i) => [showMoment(x[i]), ...lines.map(({ y }) => showNumber(y[i]))]),
      ];
    },
  };
}

/** Ducks against lilies, up to the moment shown. A cycle is a loop. */
export function phasePlot(source: PlotSource): Plot {
  const { run, labels, colours } = source;
  const samples = run.samples.filter(({ tick }) => tick <= run.tick);
  const lines = run.ponds.map((_, pond): Line => ({
    label: run.twin ? `${labels.pond} ${'AB'[pond]}` : labels.pond,
    colour: [colours.a, colours.b][pond],
    shape: 'trail',
    dashed: pond === 1,
    x: samples.map(({ readings }) => readings[pond].lilies),
    y: samples.map(({ readings }) => readings[pond].ducks),
  }));
  const xRange = [0, roundUp(Math.max(5, ...lines.flatMap(({ x }) => x!)) * 1.05)] as const;
  const table = (): string[][] => timePlot(source, ['ducks', 'lilies']).table();
  return { xLabel: labels.lilies, yLabel: labels.ducks, x: xRange, xRange, counts: true, lines, table };
}

function traitOf({ ducks, tick }: World, trait: Trait): Float64Array {
  if (trait !== 'age') return ducks[trait].subarray(0, ducks.count);
  return ducks.bornAt.subarray(0, ducks.count).map((bornAt) => (tick - bornAt) / TICKS_PER_SECOND);
}

/** A round scale from 0 that holds every duck of both ponds. */
export function traitRange(run: Run, trait: Trait): [low: number, high: number] {
  const highest = ({ world }: Run['ponds'][number]): number =>
    traitOf(world, trait).reduce((a, b) => Math.max(a, b), trait === 'size' ? world.rules.maxDuckSize : 10);
  // Speed's scale moves seldom, or a colour would keep changing its meaning.
  return [0, roundUp(Math.max(...run.ponds.map(highest)), trait === 'size' ? undefined : [1, 2, 4, 10])];
}

export function histogramPlot({ run, labels, colours }: PlotSource, trait: Trait): Plot {
  const [, high] = traitRange(run, trait);
  const width = roundUp(high / BINS / 1.5, [1, 2, 5, 10]);
  const x = Array.from({ length: Math.ceil(high / width) }, (_, bin) => (bin + 0.5) * width);
  const lines = run.ponds.map(({ world }, pond): Line => {
    const values = traitOf(world, trait);
    const y = x.map(() => 0);
    for (const value of values) y[Math.min(x.length - 1, Math.floor(value / width))]++;
    const mean = meanOf([...values]);
    return {
      label: named(run, pond, labels.ducks),
      colour: [colours.a, colours.b][pond],
      shape: 'bars',
      dashed: pond === 1,
      y,
      remark: mean === null ? undefined : fill(labels.meanValue, { value: mean.toFixed(1) }),
    };
  });
  const xLabel = labels[TRAIT_LABELS[trait]];
  const edges = (bin: number): string => `${showNumber(bin * width)}–${showNumber((bin + 1) * width)}`;
  return {
    xLabel,
    yLabel: labels.ducks,
    x,
    xRange: [0, x.length * width],
    counts: true,
    lines,
    table: () => [
      [xLabel, ...lines.map(({ label }) => label)],
      ...x.map((_, bin) => [edges(bin), ...lines.map(({ y }) => showNumber(y[bin]))]),
    ],
  };
}
