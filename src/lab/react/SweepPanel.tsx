import { useEffect, useId, useMemo, useRef, useState, type ReactElement } from 'react';
import { fill } from '../../core/fill';
import type { Option } from '../../core/options';
import { ruleTable } from '../../pond/sim/config/rule-table';
import { Chart } from '../charts/Chart';
import { sweepPlot, type SweepResult } from '../charts/sweep-plot';
import { showError } from '../labels';
import type { SweepPlan } from '../lessons';
import type { RuleName, RuleValue } from '../run/record';
import { MEASURES } from '../run/sample';
import { sweepRows, toCsv } from '../share/csv';
import { runSweep, type SweepProgress } from '../sweeps/run-sweep';
import { Button, NumberField, rangeOf, Select } from './fields';
import type { Lab } from './lab';
import { download } from './saving';

type Sweeping = SweepResult & SweepProgress & { state: 'running' | 'done' | 'cancelled' };

const LIMITS = { steps: [2, 50], seeds: [1, 100], minutes: [0.1, 600] } as const;

/** The values of a plan, evenly spread and rising. A switch or a menu takes each of its own. */
function valuesOf({ rule, from, to, steps }: SweepPlan): RuleValue[] {
  const option: Option = ruleTable[rule];
  if (option.kind !== 'number') return option.kind === 'choice' ? [...option.choices] : [false, true];
  const values = Array.from(
    { length: steps },
    (_, i) => +(from + ((to - from) * i) / (steps - 1)).toPrecision(6),
  );
  return [...new Set(option.integer ? values.map(Math.round) : values)].sort((a, b) => a - b);
}

export function SweepPanel({ lab }: { lab: Lab }): ReactElement {
  const { labels, sliders, lesson, run, colours } = lab;
  const id = useId();
  const [draft, setPlan] = useState(lesson.sweep);
  const [measure, setMeasure] = useState(lesson.measure);
  const [sweeping, setSweeping] = useState<Sweeping | null>(null);
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  const planFor = (rule: RuleName): SweepPlan => {
    const [from, to] = rangeOf(lab, rule);
    return { ...draft, ...(rule === lesson.sweep.rule ? lesson.sweep : { from, to }), rule };
  };
  const plan = sliders.includes(draft.rule) ? draft : planFor(sliders[0]);
  const busy = sweeping?.state === 'running';

  async function start(): Promise<void> {
    const { signal } = (running.current = new AbortController());
    const [{ given, world }] = run.ponds;
    const { rule, seeds } = plan;
    const values = valuesOf(plan);
    const rules = { ...given, customRules: world.customRules };
    const options = { rule, values, seeds, seconds: Math.round(plan.minutes * 60), rules };
    const show = (progress: SweepProgress, state: Sweeping['state']): void =>
      setSweeping({ rule, values, ...progress, state });
    lab.showNotice(null);
    try {
      const end = await runSweep(options, signal, (progress) => show(progress, 'running'));
      show(end, signal.aborted ? 'cancelled' : 'done');
    } catch (error) {
      setSweeping((last) => last && { ...last, state: last.state === 'running' ? 'cancelled' : last.state });
      lab.showNotice({ text: showError(error, labels), warns: true });
    }
  }

  const field = (name: 'from' | 'to' | keyof typeof LIMITS): ReactElement => {
    const set = (value: number): void => {
      const [low, high] = name === 'from' || name === 'to' ? [-Infinity, Infinity] : LIMITS[name];
      if (value < low || value > high)
        lab.showNotice({ text: fill(labels.outOfRange, { name: labels[name], low, high }), warns: true });
      else setPlan({ ...plan, [name]: name === 'steps' || name === 'seeds' ? Math.round(value) : value });
    };
    return (
      <div key={name} className="dpl-stacked">
        <label htmlFor={id + name}>{labels[name]}</label>
        <NumberField lab={lab} id={id + name} name={labels[name]} value={plan[name]} onChange={set} />
      </div>
    );
  };
  const plot = useMemo(
    () => sweeping && sweepPlot(sweeping, measure, labels, colours),
    [sweeping, measure, labels, colours],
  );

  return (
    <div className="dpl-sweep">
      <div className="dpl-form">
        <p className="dpl-note">{labels.sweepNote}</p>
        <Select
          stacked
          label={labels.sweepRule}
          part="sweep-rule"
          value={plan.rule}
          choices={sliders.map((rule) => [rule, labels[rule]])}
          onChange={(rule) => setPlan(planFor(rule))}
        />
        {ruleTable[plan.rule].kind === 'number' && (['from', 'to', 'steps'] as const).map(field)}
        {(['seeds', 'minutes'] as const).map(field)}
        <div className="dpl-actions">
          <Button
            part="sweep"
            look={busy ? undefined : 'primary'}
            label={busy ? labels.cancel : labels.runSweep}
            onClick={() => (busy ? running.current?.abort() : void start())}
          />
          {sweeping && (
            <div
              className="dpl-progress"
              part="sweep-status"
              data-state={sweeping.state}
              data-runner={sweeping.runner}
            >
              {busy && <progress value={sweeping.share} aria-label={labels.sweep} />}
              <small role="status" aria-busy={busy}>
                {fill(sweeping.state === 'cancelled' ? labels.sweepCancelled : labels.sweepProgress, {
                  done: sweeping.runs.length,
                  total: sweeping.total,
                })}
              </small>
            </div>
          )}
        </div>
      </div>
      {sweeping && plot ? (
        <Chart lab={lab} name={labels.sweep} plot={plot}>
          <Select
            label={labels.measure}
            part="sweep-measure"
            value={measure}
            choices={MEASURES.map((name) => [name, labels[name]])}
            onChange={setMeasure}
          />
          <Button
            part="sweep-csv"
            look="quiet"
            label={labels.saveCsv}
            onClick={() =>
              download(
                'pond-sweep.csv',
                toCsv(sweepRows(sweeping.rule, sweeping.runs, labels), lab.decimalComma),
              )
            }
          />
        </Chart>
      ) : (
        <p className="dpl-empty">{labels.sweepEmpty}</p>
      )}
    </div>
  );
}
