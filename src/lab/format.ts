/** Numbers, rules and ponds as a student reads them. */
import type { Option } from '../core/options';
import { TICKS_PER_SECOND } from '../core/tick';
import { formatTime } from '../pond/react/format-time';
import { ruleTable } from '../pond/sim/config/rule-table';
import type { LabLabels } from './labels';
import type { RuleName, RuleValue } from './run/record';
import type { Run } from './run/run';
import type { Measure } from './run/sample';

export function axisLabel(measure: Measure | 'oneColorAt', labels: LabLabels): string {
  return labels[measure === 'mealRate' ? 'mealRateAxis' : measure];
}

/** Their names say "energy", so their values need no unit. */
const ENERGIES: readonly RuleName[] = [
  'duckSize',
  'maxDuckSize',
  'growthPerLily',
  'deathSize',
  'splitSize',
  'chiefSize',
  'chiefStepDownSize',
];
const ENERGY_RATES: readonly RuleName[] = ['hungerRate', 'speedCost', 'pikeHunger'];

/** As a student reads it. */
export function unitOf(rule: RuleName, labels: LabLabels): string {
  const option: Option = ruleTable[rule];
  if (ENERGY_RATES.includes(rule)) return `${labels.energyUnit}/s`;
  return option.kind === 'number' && !ENERGIES.includes(rule)
    ? (option.unit ?? '').replace('px', labels.lengthUnit)
    : '';
}

/** Such as "Hunger rate (energy/s)". */
export function ruleHeading(rule: RuleName, labels: LabLabels): string {
  const unit = unitOf(rule, labels);
  return unit ? `${labels[rule]} (${unit})` : labels[rule];
}

export function showRuleValue(value: RuleValue, labels: LabLabels): string {
  if (typeof value === 'boolean') return value ? labels.on : labels.off;
  if (value === 'pale' || value === 'dark') return labels[value];
  return typeof value === 'number' ? `${+value.toPrecision(6)}` : value;
}

/** Such as "Hunger rate: 0.8 energy/s". */
export function showRule(rule: RuleName, value: RuleValue, labels: LabLabels): string {
  return `${labels[rule]}: ${showRuleValue(value, labels)} ${unitOf(rule, labels)}`.trim();
}

/** Such as 2:39; or between two seconds, which each have numbers of their own, 2:39.57. */
export function showMoment(seconds: number): string {
  const part = (Math.round(seconds * TICKS_PER_SECOND) % TICKS_PER_SECOND) / TICKS_PER_SECOND;
  return formatTime(seconds) + (part ? part.toFixed(2).slice(1) : '');
}

/** Three figures are as many as a noisy pond deserves. */
export function showNumber(value: number | null | undefined): string {
  if (value == null) return '–';
  return Number.isInteger(value)
    ? `${value}`
    : value.toFixed(Math.abs(value) < 1 ? 2 : Math.abs(value) < 100 ? 1 : 0);
}

/** A pond's name among twins. */
export const letterOf = (pond: number): string => 'AB'[pond];

/** "Pond", or among twins "Pond A". */
export const pondTitle = ({ twin }: Pick<Run, 'twin'>, pond: number, labels: LabLabels): string =>
  twin ? `${labels.pond} ${letterOf(pond)}` : labels.pond;

/** Some text, and among twins which pond it is about. */
export const named = ({ twin }: Pick<Run, 'twin'>, pond: number, text: string): string =>
  twin ? `${letterOf(pond)}: ${text}` : text;
