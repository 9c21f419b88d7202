import { defaultsOf, describeUnknown, findProblem, isRecord, showValue } from '../../core/options';
import { JewelsError } from '../model/error';
import { callbackNames, ruleTable, viewTable } from './options';
import type { JewelsProps, JewelsSettings, JewelsViewProps } from './types';

type View = Required<Pick<JewelsViewProps, Exclude<keyof typeof viewTable, 'highScoreKey'>>>;

interface SortedProps {
  settings: JewelsSettings;
  view: View;
  /** What goes on the outer element. */
  root: Record<string, unknown>;
  errors: Error[];
}

const READ_ELSEWHERE = ['game', 'labels', ...callbackNames];
const KNOWN = [...Object.keys(ruleTable), ...Object.keys(viewTable), ...READ_ELSEWHERE];

/** Sorts the props by who uses them. One that is refused keeps its default. */
export function readProps(props: JewelsProps): SortedProps {
  const settings: Record<string, unknown> = {};
  const view = defaultsOf<Record<string, unknown>>(viewTable);
  const root: Record<string, unknown> = {};
  const errors: Error[] = [];
  for (const [name, value] of Object.entries(props)) {
    if (value == null || READ_ELSEWHERE.includes(name)) continue;
    let problem: string | undefined;
    if (name === 'style' && !isRecord(value))
      problem = `style must be an object, but got ${showValue(value)}.`;
    else if (/^(id|className|style|(data|aria)-.+)$/.test(name)) root[name] = value;
    else if (Object.hasOwn(ruleTable, name) || name === 'highScoreKey') settings[name] = value;
    else if (!Object.hasOwn(viewTable, name)) problem = describeUnknown('prop', name, KNOWN);
    else if (!(problem = findProblem(viewTable, name, value))) view[name] = value;
    if (problem) errors.push(new JewelsError(problem, [name]));
  }
  return { settings, view: view as View, root, errors };
}
