import { useId, useState, type ReactElement } from 'react';
import { fill } from '../../core/fill';
import { isSame } from '../../core/given';
import type { Option } from '../../core/options';
import { tidy } from '../../core/read-value';
import { ruleTable } from '../../pond/sim/config/rule-table';
import { LiveText } from '../../stage/LiveText';
import { showRule, showRuleValue, unitOf } from '../format';
import type { TabName } from '../lessons/lesson';
import type { RuleName, Twin } from '../run/record';
import { AnswersPanel } from './AnswersPanel';
import { Button, Select, Tabs, TextField } from './fields';
import { randomSeed, type Lab } from './lab';
import { reset, startingRules } from './own-rules';
import { rangeOf, RuleControl } from './RuleControl';
import { SharePanel } from './SharePanel';
import { SweepPanel } from './SweepPanel';

const PANELS = {
  rules: RulesPanel,
  twins: TwinPanel,
  sweep: SweepPanel,
  answers: AnswersPanel,
  share: SharePanel,
};

export function Panels({ lab }: { lab: Lab }): ReactElement | null {
  const { labels, sliders } = lab;
  const id = useId();
  const [chosen, choose] = useState<TabName>('rules');
  // Twins and sweeps vary only the rules that students may change.
  const names = lab.tabs.filter(
    (name) => (name !== 'twins' && name !== 'sweep') || (sliders.length > 0 && !lab.isCountHidden),
  );
  const open = names.includes(chosen) ? chosen : names[0];
  if (!open) return null;
  return (
    <div className="dpl-card dpl-panels" part="panels">
      <Tabs
        label={labels.panels}
        part="panel-tabs"
        panel={id}
        value={open}
        choices={names.map((name) => [name, labels[name]])}
        onChange={choose}
      />
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${open}`}>
        {names.map((name) => {
          const Panel = PANELS[name];
          // A sweep goes on, and keeps its plot, behind the other tabs.
          return (
            (name === open || name === 'sweep') && (
              <div key={name} hidden={name !== open}>
                <Panel lab={lab} />
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}

function RulesPanel({ lab }: { lab: Lab }): ReactElement {
  const { run, labels, sliders, setup } = lab;
  const id = useId();
  const [{ world }] = run.ponds;
  const typeSeed = (typed: string): void => {
    const text = tidy(typed);
    if (text !== `${world.seed}`)
      reset(lab, { seed: `${+text}` === text && Number.isFinite(+text) ? +text : text });
  };
  return (
    <>
      <div className="dpl-rules">
        {sliders.map((rule) => (
          <RuleControl
            key={rule}
            lab={lab}
            rule={rule}
            prefix={run.twin?.rule === rule ? 'A: ' : ''}
            value={world.rules[rule]}
            hint={`${labels[`${rule}Hint`]} ${(ruleTable[rule] as Option).atReset ? labels.atReset : ''}`}
            onChange={(value, field) => lab.apply({ type: 'rules', changes: { [rule]: value } }, field)}
          />
        ))}
      </div>
      <div className="dpl-row dpl-seed">
        <div className="dpl-inline">
          <label htmlFor={id}>{labels.seed}</label>
          <TextField id={id} value={`${world.seed}`} describedBy={`${id}-hint`} onCommit={typeSeed} />
          <Button part="new-seed" label={labels.newSeed} onClick={() => reset(lab, { seed: randomSeed() })} />
        </div>
        <small id={`${id}-hint`}>{labels.seedHint}</small>
        <Button
          part="restore"
          look="quiet"
          label={labels.restore}
          onClick={() => lab.change(() => run.restart({ ...setup.rules, seed: world.seed }, setup.twin))}
        />
      </div>
    </>
  );
}

function TwinPanel({ lab }: { lab: Lab }): ReactElement {
  const { run, labels, sliders } = lab;
  const [{ world }] = run.ponds;
  // A draft lasts only while the twin that it would replace does.
  const [edit, setEdit] = useState<{ draft: Twin; over: Twin | null }>();
  const draft = edit?.over === run.twin ? edit.draft : null;
  const setDraft = (next: Twin): void => setEdit({ draft: next, over: run.twin });
  /** A value that differs enough to be worth comparing. */
  const suggest = (rule: RuleName): Twin => {
    const [option, value]: [Option, unknown] = [ruleTable[rule], world.rules[rule]];
    if (option.kind === 'choice') return { rule, value: option.choices.find((choice) => choice !== value)! };
    if (typeof value !== 'number') return { rule, value: !value };
    const [, max, step] = rangeOf(lab, rule);
    const other = value === 0 ? max / 2 : value * 2 <= max ? value * 2 : value / 2;
    return { rule, value: +(Math.round(other / step) * step).toPrecision(6) };
  };
  const twin = draft ?? run.twin ?? suggest(sliders[0]);
  const rules = [
    ...new Set([...sliders, ...[lab.setup.twin, run.twin, twin].flatMap((some) => some?.rule ?? [])]),
  ];
  return (
    <>
      <p className="dpl-note">{labels.twinsNote}</p>
      <div className="dpl-rules">
        <Select
          stacked
          label={labels.twinRule}
          part="twin-rule"
          value={twin.rule}
          choices={rules.map((rule) => [rule, labels[rule]])}
          onChange={(rule) => setDraft(suggest(rule))}
        />
        <RuleControl
          lab={lab}
          rule={twin.rule}
          prefix="B: "
          value={twin.value}
          hint={`${labels.pond} A: ${showRuleValue(world.rules[twin.rule], labels)} ${unitOf(twin.rule, labels)}`}
          onChange={(value, field) => {
            lab.clearNotice(field);
            setDraft({ rule: twin.rule, value });
          }}
        />
        <div className="dpl-actions">
          <Button
            part="start-twins"
            look="primary"
            label={labels.startTwins}
            onClick={() => lab.change(() => run.restart(startingRules(lab), twin))}
          />
          {run.twin && (
            <Button
              part="end-twins"
              heir="twin-rule"
              label={labels.endTwins}
              onClick={() => lab.change(() => run.endTwin())}
            />
          )}
        </div>
      </div>
      <p role="status" className="dpl-aside dpl-warns">
        {run.twin && !isSame(run.twin, twin) && (
          <LiveText>
            {fill(labels.twinPending, { rule: showRule(run.twin.rule, run.twin.value, labels) })}
          </LiveText>
        )}
      </p>
    </>
  );
}
