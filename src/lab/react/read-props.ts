import { defaultsOf, describeUnknown, findProblem, isRecord, showValue } from '../../core/options';
import { checkCustomRules, type CustomRule } from '../../pond/sim/api/define-rule';
import type { RuleChanges } from '../../pond/sim/api/types';
import { forgiveRules, presetRules, resolveRules } from '../../pond/sim/config/resolve-rules';
import { defaultLabels, type LabLabels } from '../labels';
import { lessons, type Lesson } from '../lessons';
import { callbackNames, ruleTable, viewTable } from '../options';
import type { RuleName, Twin } from '../run/record';
import { checkTwin } from '../share/check-record';
import type { PondLabProps } from './types';

type Loose = Record<string, unknown>;
type Options = { [Name in keyof typeof viewTable]: NonNullable<PondLabProps[Name]> };

/** The run that the author asked for. */
export interface Setup {
  readonly rules: RuleChanges;
  readonly twin: Twin | null;
}

export interface LabConfig {
  readonly options: Options;
  readonly lesson: Lesson;
  readonly setup: Setup;
  readonly customRules: readonly CustomRule[];
  readonly sliders: readonly RuleName[];
  readonly labels: LabLabels;
  /** For the outer element. */
  readonly attributes: Loose;
  readonly problems: readonly string[];
}

const RULE_NAMES = Object.keys(ruleTable) as RuleName[];
const OTHER_NAMES: string[] = [...callbackNames, 'labels', 'preset', 'customRules', 'children'];
/** Given outright, so that neither the box nor the number of ducks can change the pond's size. */
const FIXED_SIZE = { pondWidth: ruleTable.pondWidth.default, pondHeight: ruleTable.pondHeight.default };

/** Makes sense of the props. What is refused is listed, and left at its default. */
export function readProps(props: PondLabProps): LabConfig {
  const problems: string[] = [];
  const orElse = <Value>(fallback: Value, read: () => Value): Value => {
    try {
      return read();
    } catch (error) {
      problems.push((error as Error).message);
      return fallback;
    }
  };

  const [view, given, attributes]: Loose[] = [{}, {}, {}];
  for (const [name, value] of Object.entries(props)) {
    if (value == null || OTHER_NAMES.includes(name)) continue;
    if (Object.hasOwn(ruleTable, name)) given[name] = value;
    else if (name === 'style' && !isRecord(value)) problems.push('style must be an object.');
    else if (/^(id|className|style|data-.*|aria-.*)$/.test(name)) attributes[name] = value;
    else if (Object.hasOwn(viewTable, name)) {
      const structured = typeof value === 'object' && ['theme', 'twin', 'sliders'].includes(name);
      const problem = structured ? undefined : findProblem(viewTable, name, value);
      if (problem) problems.push(problem);
      else view[name] = value;
    } else
      problems.push(
        describeUnknown('prop', name, [...RULE_NAMES, ...Object.keys(viewTable), ...OTHER_NAMES]),
      );
  }
  const lesson = lessons[(view.lesson as Options['lesson']) ?? 'none'];
  const options = { ...defaultsOf<Options>(viewTable), speed: lesson.speed, ...view };

  // As a preset, a lesson's rules give way to any prop or slider that would contradict them.
  const base = { ...FIXED_SIZE, ...lesson.rules };
  const preset = orElse(base, () => {
    const layered = { ...base, ...presetRules(props.preset ?? undefined) };
    resolveRules({ preset: layered });
    return layered;
  });
  const { given: rules, errors } = forgiveRules({ ...given, preset });
  problems.push(...errors.map(({ message }) => message));
  const twin = orElse(null, () => {
    const asked = options.twin === '' ? (lesson.twin ?? null) : readTwin(options.twin);
    if (asked) resolveRules({ ...rules, [asked.rule]: asked.value });
    return asked;
  });

  return {
    options,
    lesson,
    setup: { rules, twin },
    customRules: orElse([], () => checkCustomRules(props.customRules ?? undefined)),
    sliders: options.sliders === '' ? lesson.sliders : readSliders(options.sliders, problems),
    labels: readLabels({ ...defaultLabels, ...lesson.words }, props.labels ?? {}, problems),
    attributes,
    problems,
  };
}

/** A rule's name as people write it: lilyInterval, lily-interval or LilyInterval. */
function ruleNamed(text: string): RuleName | undefined {
  return RULE_NAMES.find((name) => name.toLowerCase() === text.replace(/[-_]/g, '').toLowerCase());
}

function readSliders(sliders: unknown, problems: string[]): RuleName[] {
  const names = (Array.isArray(sliders) ? sliders.join() : `${sliders}`).match(/[^\s,;"'[\]]+/g) ?? [];
  const rules = names.flatMap((name): RuleName[] => {
    if (/^(all|none)$/i.test(name)) return /all/i.test(name) ? RULE_NAMES : [];
    const rule = ruleNamed(name);
    if (!rule) problems.push(`In sliders: ${describeUnknown('rule', name, RULE_NAMES)}`);
    return rule ? [rule] : [];
  });
  // The seed always has a field of its own.
  return [...new Set(rules)].filter((rule) => rule !== 'seed');
}

function readTwin(twin: Options['twin']): Twin | null {
  if (typeof twin === 'string' && /^\s*none\s*$/i.test(twin)) return null;
  const entries = typeof twin === 'string' ? readPair(twin) : Object.entries(twin);
  if (entries.length !== 1) {
    throw new Error(
      `twin must be one rule and its value, such as "followChief=false", but got ${showValue(twin)}.`,
    );
  }
  const [[name, value]] = entries;
  return checkTwin({ rule: ruleNamed(name) ?? name, value });
}

function readPair(text: string): [string, unknown][] {
  const [, name, value] = /^\s*([\w-]+)\s*[=:]\s*([^\s=:]+)\s*$/.exec(text.replace(/[{}"']/g, '')) ?? [];
  if (!name) return [];
  if (/^(true|false|on|off)$/i.test(value)) return [[name, /true|on/i.test(value)]];
  return [[name, readNumber(value) ?? value.toLowerCase()]];
}

/** A number as people type it, with a decimal point or comma. "1,000" could be either, and so is neither. */
export function readNumber(text: string): number | undefined {
  const tidy = text.normalize('NFKC').trim().replace('−', '-');
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(tidy) || !/^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(tidy))
    return undefined;
  return Number(tidy.replace(',', '.')) + 0;
}

function readLabels(labels: LabLabels, given: unknown, problems: string[]): LabLabels {
  if (!isRecord(given)) problems.push(`labels must be an object, but got ${showValue(given)}.`);
  for (const [key, text] of Object.entries(isRecord(given) ? given : {})) {
    if (!Object.hasOwn(labels, key)) problems.push(describeUnknown('label', key, Object.keys(labels)));
    else if (typeof text === 'string') labels[key as keyof LabLabels] = text;
    else if (text != null) problems.push(`labels.${key} must be text, but got ${showValue(text)}.`);
  }
  return labels;
}
