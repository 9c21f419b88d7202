import { defaultsOf, describeUnknown, findProblem, isRecord, showValue } from '../../core/options';
import { ruleLimits } from '../sim/config/rules.generated';
import { callbackNames } from './callback-names';
import { defaultLabels, type PondLabels } from './labels';
import type { PondViewProps } from './types';
import { viewLimits } from './view.generated';

type Loose = Record<string, unknown>;
export type ViewOptions = { [Name in keyof typeof viewLimits]: NonNullable<PondViewProps[Name]> };

export interface ReadProps {
  options: ViewOptions;
  labels: PondLabels;
  /** For the outer element. */
  attributes: Loose;
  /** For `usePond`. */
  rules: Loose;
  problems: string[];
}

const ATTRIBUTE = /^(id|className|style|data-.*|aria-.*)$/;
const RULE_NAMES = [...Object.keys(ruleLimits), 'preset', 'customRules'];
const OTHER_NAMES: string[] = [...callbackNames, 'labels', 'children', 'pond'];

/** Sorts a pond's props by who takes them. A view option that is refused is left at its default. */
export function readProps(props: PondViewProps): ReadProps {
  const options = defaultsOf<Loose>(viewLimits);
  const labels: Loose = { ...defaultLabels };
  const attributes: Loose = {};
  const rules: Loose = {};
  const problems: string[] = [];
  for (const [name, value] of Object.entries(props)) {
    if (value == null || OTHER_NAMES.includes(name)) continue;
    if (RULE_NAMES.includes(name)) rules[name] = value;
    else if (name === 'style' && !isRecord(value))
      problems.push(`style must be an object, but got ${showValue(value)}.`);
    else if (ATTRIBUTE.test(name)) attributes[name] = value;
    else if (Object.hasOwn(viewLimits, name)) {
      const problem = name === 'theme' && isRecord(value) ? undefined : findProblem(viewLimits, name, value);
      if (problem) problems.push(problem);
      else options[name] = value;
    } else
      problems.push(
        describeUnknown('prop', name, [...RULE_NAMES, ...Object.keys(viewLimits), ...OTHER_NAMES]),
      );
  }
  const given = props.labels ?? {};
  if (!isRecord(given)) problems.push(`labels must be an object, but got ${showValue(given)}.`);
  else {
    for (const [key, text] of Object.entries(given)) {
      if (!Object.hasOwn(labels, key)) problems.push(describeUnknown('label', key, Object.keys(labels)));
      else if (typeof text === 'string') labels[key] = text;
      else if (text != null) problems.push(`labels.${key} must be text, but got ${showValue(text)}.`);
    }
  }
  return { options, labels, attributes, rules, problems } as unknown as ReadProps;
}
