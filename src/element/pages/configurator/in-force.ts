import { defaultsOf, type OptionTable } from '../../../core/options';
import { optionsOf } from '../../../core/widget';
import * as jewels from '../../../jewels/model/resolve-rules';
import { ruleTable as jewelRules } from '../../../jewels/model/rule-table';
import { configOf } from '../../../lab/react/config';
import * as pond from '../../../pond/sim/config/resolve-rules';
import { declarations } from '../../declarations';
import { WIDGETS, type WidgetName } from '../widgets';
import type { Value, Values } from './snippets';

export function tableOf(widget: WidgetName): OptionTable {
  return optionsOf(declarations[WIDGETS[widget].family]);
}

function pick(values: Values, keep: (name: string) => boolean): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => keep(name)));
}

/** The options that others have moved: a preset or a lesson does, and a default gives way to a given value. */
function resolve(widget: WidgetName, given: Values): [resolved: object, problems: readonly string[]] {
  const messages = (errors: readonly Error[]): string[] => errors.map(({ message }) => message);
  if (widget === 'lab') {
    const { looks, setup, errors } = configOf(given);
    return [{ ...looks, ...pond.resolveRules(setup.rules) }, messages(errors)];
  }
  if (widget === 'jewels') {
    const kept = jewels.forgiveRules(pick(given, (name) => name in jewelRules));
    return [jewels.resolveRules(kept.given), messages(kept.errors)];
  }
  const noDucks = widget === 'koi' && { maxDucks: Number(given.initialDucks ?? 0) };
  const kept = pond.forgiveRules({
    ...noDucks,
    ...pick(given, (name) => name in declarations.pond.rules),
  });
  return [pond.resolveRules(kept.given), messages(kept.errors)];
}

/** Every option as the widget will have it, and what it will refuse. */
export function inForce(widget: WidgetName, given: Values): { values: Values; problems: readonly string[] } {
  const [resolved, problems] = resolve(widget, given);
  return { values: { ...defaultsOf<Values>(tableOf(widget)), ...resolved, ...given }, problems };
}

/** The given values with one changed, less any that make no difference. Undefined takes one back. */
export function withValue(widget: WidgetName, given: Values, name: string, value: Value | undefined): Values {
  let kept =
    value === undefined || value === ''
      ? pick(given, (other) => other !== name)
      : { ...given, [name]: value };
  const effect = (values: Values): string =>
    JSON.stringify(inForce(widget, values), (_, part) => (typeof part === 'number' ? String(part) : part));
  for (const candidate of Object.keys(kept)) {
    const without = pick(kept, (other) => other !== candidate);
    if (effect(without) === effect(kept)) kept = without;
  }
  return kept;
}
