import { useId, useState, type ReactElement } from 'react';
import { useCommitEffect } from '../../stage/hooks';
import { Chart } from '../charts/Chart';
import { estimatesPlot } from '../charts/hauls';
import type { Plot } from '../charts/plot';
import {
  averagePlot,
  deathsPlot,
  growthPlot,
  measurePlot,
  phasePlot,
  plumagePlot,
  populationsPlot,
  predatorsPlot,
} from '../charts/run-plots';
import type { PlotSource } from '../charts/time-plot';
import { histogramPlot, TRAIT_LABELS } from '../charts/trait-plots';
import { chartTitle, TRAITS, type ChartName, type Trait } from '../lessons/lesson';
import { Select, Tabs } from './fields';
import { Hauls } from './Hauls';
import type { Lab } from './lab';

const AVERAGES = ['size', 'speed', 'mealRate'] as const;

/** The live charts of the run, one at a time. */
export function Charts({ lab }: { lab: Lab }): ReactElement {
  const { labels, lesson, isCountHidden } = lab;
  const { measureNames } = lab.run;
  const panel = useId();
  const [chosen, choose] = useState<ChartName>(
    measureNames.length > 0 && lab.looks.lesson === 'none' ? 'measures' : lesson.chart,
  );
  const [average, setAverage] = useState(AVERAGES.find((name) => name === lesson.measure) ?? 'size');
  const [trait, setTrait] = useState<Trait>(lesson.colourBy ?? 'size');
  const [chosenMeasure, setMeasure] = useState('');
  const measure = measureNames.includes(chosenMeasure) ? chosenMeasure : measureNames[0];
  const useful = lab.charts.filter((name) =>
    isCountHidden ? name === 'hauls' : name !== 'measures' || measure,
  );
  const names: ChartName[] = useful.length > 0 ? useful : ['populations'];
  const chart = names.includes(chosen) ? chosen : names[0];
  const plots: Record<ChartName, (source: PlotSource) => Plot> = {
    hauls: estimatesPlot,
    growth: growthPlot,
    predators: predatorsPlot,
    populations: populationsPlot,
    plumage: plumagePlot,
    measures: (source) => measurePlot(source, measure),
    averages: (source) => averagePlot(source, average),
    phase: phasePlot,
    histogram: (source) => histogramPlot(source, trait),
    deaths: deathsPlot,
  };
  useCommitEffect(() => void Object.assign(lab.memory, { plot: isCountHidden ? undefined : plots[chart] }));
  const menu = { label: labels.measure, part: 'measure' };

  return (
    <div className="dpl-card dpl-charts" part="charts">
      <Tabs
        label={labels.charts}
        part="chart-tabs"
        panel={panel}
        value={chart}
        choices={names.map((name) => [name, chartTitle(name, labels)])}
        onChange={choose}
      />
      <div id={panel} role="tabpanel" aria-labelledby={`${panel}-${chart}`}>
        {chart === 'hauls' ? (
          <Hauls lab={lab} />
        ) : (
          <Chart lab={lab} name={chartTitle(chart, labels)} plot={plots[chart](lab)}>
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
            {chart === 'measures' && measureNames.length > 1 && (
              <Select
                {...menu}
                value={measure}
                choices={measureNames.map((name) => [name, name])}
                onChange={setMeasure}
              />
            )}
          </Chart>
        )}
      </div>
    </div>
  );
}
