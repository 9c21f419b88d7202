import { useId, useState, type ReactElement } from 'react';
import { useCommitEffect } from '../../stage/hooks';
import { Chart } from '../charts/Chart';
import { histogramPlot, phasePlot, timePlot, TRAIT_LABELS } from '../charts/run-plots';
import { TRAITS, type ChartName, type Trait } from '../lessons';
import { Select, Tabs } from './fields';
import type { Lab } from './lab';

const CHARTS = ['populations', 'averages', 'phase', 'histogram'] as const;
const AVERAGES = ['size', 'speed', 'mealRate'] as const;

/** The live charts of the run, one at a time. */
export function Charts({ lab }: { lab: Lab }): ReactElement {
  const { labels, lesson } = lab;
  const panel = useId();
  const [chart, setChart] = useState<ChartName>(lesson.chart);
  const [average, setAverage] = useState(AVERAGES.find((name) => name === lesson.measure) ?? 'size');
  const [trait, setTrait] = useState<Trait>(lesson.colourBy ?? 'size');
  const makePlot = {
    populations: () => timePlot(lab, ['ducks', 'lilies']),
    averages: () => timePlot(lab, [average]),
    phase: () => phasePlot(lab),
    histogram: () => histogramPlot(lab, trait),
  }[chart];
  useCommitEffect(() => void Object.assign(lab.memory, { plot: makePlot }));
  const menu = { label: labels.measure, part: 'measure' };

  return (
    <div className="dpl-card dpl-charts" part="charts">
      <Tabs
        label={labels.charts}
        part="chart-tabs"
        panel={panel}
        value={chart}
        choices={CHARTS.map((name) => [name, labels[name]])}
        onChange={setChart}
      />
      <div id={panel} role="tabpanel" aria-labelledby={`${panel}-${chart}`}>
        <Chart lab={lab} name={labels[chart]} plot={makePlot()}>
          {chart === 'averages' && (
            <Select
              {...menu}
              value={average}
              choices={AVERAGES.map((name) => [name, labels[name]])}
              onChange={setAverage}
            />
          )}
          {chart === 'histogram' && (
            <Select
              {...menu}
              value={trait}
              choices={TRAITS.map((name) => [name, labels[TRAIT_LABELS[name]]])}
              onChange={setTrait}
            />
          )}
        </Chart>
      </div>
    </div>
  );
}
