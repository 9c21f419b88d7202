/** A run in a few words and numbers, for a student's report and a teacher's list. */
import { fill } from '../../core/fill';
import { isSame } from '../../core/given';
import { TICKS_PER_SECOND } from '../../core/tick';
import { formatTime } from '../../pond/react/format-time';
import { ruleTable } from '../../pond/sim/config/rule-table';
import { hasPlumage } from '../../pond/sim/ducks/plumage';
import { named, showRule } from '../format';
import { TOOL_LABELS, type LabLabels } from '../labels';
import type { Setup } from '../react/config';
import {
  firstRulesOf,
  PLACEABLE,
  settledRules,
  withChanges,
  type RuleName,
  type RunRecord,
} from '../run/record';
import type { Run } from '../run/run';
import { seriesOf, type Measure } from '../run/sample';

/** Changes to one rule that follow each other within this are one drag of its slider. */
const DRAG_TICKS = 10 * TICKS_PER_SECOND;
const MAX_LISTED = 12;

/** What the student did, beside the run that the lab starts with. */
export function describeChanges(record: RunRecord, own: Setup, labels: LabLabels): string[] {
  const { inputs, twin } = record;
  let given = firstRulesOf(record);
  const rulesIn = (rules: object): RuleName[] =>
    Object.keys(rules).filter((name) => Object.hasOwn(ruleTable, name)) as RuleName[];
  const [first, usual] = [settledRules(given), settledRules(own.rules)];
  const atStart = rulesIn(ruleTable)
    .filter((rule) => first[rule] !== usual[rule])
    // Others only gave way to one that was set.
    .filter((rule) => rule in given || rule in own.rules || !isSame(given.preset, own.rules.preset))
    .map((rule) => showRule(rule, first[rule], labels));
  if (!isSame(twin, own.twin))
    atStart.push(`${labels.twins}: ${twin ? showRule(twin.rule, twin.value, labels) : labels.off}`);

  const later = inputs.flatMap(([tick, input], at): (() => string)[] => {
    const time = formatTime(tick / TICKS_PER_SECOND);
    if (input.type === 'cull') return [() => `${time} ${labels.cull} ${Math.round(input.share * 100)}%`];
    if (input.type !== 'rules') return [];
    const rules = (given = withChanges(given, input.changes));
    const [nextTick, next] = inputs[at + 1] ?? [];
    const goesOn = (rule: RuleName): boolean =>
      next?.type === 'rules' && rule in next.changes && nextTick - tick <= DRAG_TICKS;
    return rulesIn(input.changes)
      .filter((rule) => !goesOn(rule))
      .map((rule) => () => `${time} ${showRule(rule, settledRules(rules)[rule], labels)}`);
  });
  const taps = PLACEABLE.flatMap((tool) => {
    const count = inputs.filter(([, { type }]) => type === tool).length;
    return count ? `${labels[TOOL_LABELS[tool]]} × ${count}` : [];
  });
  const unlisted = Math.max(0, atStart.length - MAX_LISTED) + Math.max(0, later.length - MAX_LISTED);
  return [
    ...atStart.slice(0, MAX_LISTED).map((change) => `${labels.atStart}: ${change}`),
    ...later.slice(0, MAX_LISTED).map((describe) => describe()),
    ...(unlisted ? [fill(labels.moreChanges, { count: unlisted })] : []),
    ...taps,
  ];
}

export type Figure = readonly [label: string, value: number | null];

/** The numbers of the moment shown. @param measure What the lesson is about. */
export function finalNumbers(run: Run, measure: string, labels: LabLabels): Figure[] {
  const samples = run.samplesSoFar;
  const { measured } = samples.at(-1)!;
  const hasPike = run.ponds.some(({ world }) => world.lastId.pike > 0);
  return run.ponds.flatMap(({ world }, pond) => {
    const shown: Measure[] = ['ducks', 'lilies'];
    if (hasPike) shown.push('pike');
    if (hasPlumage(world.rules)) shown.push('darkPercent');
    if (measure === 'speed' || measure === 'size' || measure === 'mealRate') shown.push(measure);
    const figures = shown.map((name): Figure => [labels[name], seriesOf(samples, pond, name).at(-1) ?? null]);
    return [...figures, ...Object.entries(measured?.[pond] ?? {})].map(([label, value]): Figure => [
      named(run, pond, label),
      value,
    ]);
  });
}
