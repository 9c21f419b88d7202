/** What the status line tells a student, and errors put in a student's words. */
import { messageOf, WidgetError } from '../../core/error';
import { fill } from '../../core/fill';
import type { Option } from '../../core/options';
import { AMBIGUOUS, readNumber } from '../../core/read-value';
import { ruleTable } from '../../pond/sim/config/rule-table';
import { unitOf } from '../format';
import type { LabLabels } from '../labels';
import { LabError } from '../run/lab-error';
import type { RuleName } from '../run/record';

export interface Notice {
  readonly text: string;
  readonly warns?: boolean;
  /** The cause as a programmer would put it, folded away. */
  readonly detail?: string;
  /** The field whose value was refused. Leaving a field is what checks it, so the next press must not clear this. */
  readonly field?: string;
}

/** @param frame A label with a `{reason}`. */
export function warningOf(error: unknown, labels: LabLabels, frame = '{reason}'): Notice {
  const [reason, detail] = explain(error, labels);
  return { text: fill(frame, { reason }), warns: true, detail };
}

function explain(error: unknown, labels: LabLabels): [reason: string, detail?: string] {
  if (error instanceof LabError) {
    const isTechnical = error.code === 'damaged';
    const reason = fill(labels[error.code], { detail: isTechnical ? '' : error.detail }).trim();
    return isTechnical ? [reason, error.detail] : [reason];
  }
  if (!(error instanceof WidgetError)) return [labels.failed, messageOf(error)];
  if (error.code === 'ruleFailed') return [labels.ruleFailed, error.message];
  if (error.code !== 'contradiction' && error.code !== 'tooLarge') return [labels.failed, error.message];
  // These read well once rules are called what their sliders are.
  const named = (word: string): string => (Object.hasOwn(ruleTable, word) ? labels[word as RuleName] : word);
  return [error.message.replace(/\b[a-z]+[A-Z]\w*/g, named)];
}

export interface NumberKind {
  readonly limits: readonly [number, number];
  readonly integer?: boolean;
  readonly unit?: string;
  /** The unit beside the field, where that is not the model's. Either may be typed. */
  readonly shownUnit?: string;
}

export function numberKindOf(rule: RuleName, labels: LabLabels): NumberKind {
  const option: Option = ruleTable[rule];
  return option.kind === 'number'
    ? { ...option, shownUnit: unitOf(rule, labels) || labels.energyUnit }
    : { limits: [0, 1] };
}

/** The number that was typed into a field, or why it will not do. */
export function readField(typed: string, name: string, kind: NumberKind, labels: LabLabels): number | Notice {
  const [low, high] = kind.limits;
  const refuse = (label: string): Notice => ({
    text: fill(label, { name, low, high }),
    warns: true,
    field: name,
  });
  const inSeconds = kind.unit === 'min' ? readNumber(typed, { unit: 's' }) : undefined;
  const value =
    readNumber(typed, kind) ??
    readNumber(typed, { ...kind, unit: kind.shownUnit }) ??
    (typeof inSeconds === 'number' ? inSeconds / 60 : undefined);
  if (value === AMBIGUOUS) return refuse(labels.ambiguous);
  if (value === undefined) return refuse(labels.notANumber);
  if (value < low || value > high) return refuse(labels.outOfRange);
  return kind.integer && !Number.isInteger(value) ? refuse(labels.notWhole) : value;
}
