import { isRecord, mapValues } from '../../../core/options';
import { checkList, checkNumber, checkRecord, refuse } from '../config/check';
import { MAX_CUSTOM_RULES } from '../config/limits';
import { PondError } from '../config/pond-error';
import { copyAsJson } from '../save/fields';
import type { World } from '../world';
import type { CustomRule, Traits } from './types';

/** Makes a rule of your own, for `customRules`. */
export function defineRule<State extends object = Record<string, unknown>, Trait extends string = string>(
  rule: CustomRule<State, Trait>,
): CustomRule {
  const { name, step, state = {}, traits = {}, measures = {} } = checkRecord('A custom rule', rule);
  if (typeof name !== 'string' || name.trim() === '') refuse('The name of a custom rule', 'some text', name);
  const of = (part: string): string => `The ${part} of "${name}"`;
  const checkFunction = (part: string, value: unknown): unknown =>
    typeof value === 'function' ? value : refuse(of(part), 'a function', value);
  return Object.freeze({
    name,
    step: checkFunction('step', step),
    state: copyAsJson(checkJson(of('state'), checkRecord(of('state'), state))),
    traits: mapValues(checkRecord(of('traits'), traits), (value, key) =>
      checkNumber(of(`trait ${key}`), value),
    ),
    measures: mapValues(checkRecord(of('measures'), measures), (read, key) =>
      checkFunction(`measure ${key}`, read),
    ),
  }) as CustomRule;
}

/** Refuses what would not come back from a save as it went in, such as a Map or Infinity. */
function checkJson(name: string, value: unknown, depth = 0): unknown {
  const isPlain =
    Array.isArray(value) || (isRecord(value) && !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? {}));
  if (isPlain && depth < 50)
    for (const part of Object.values(value as object)) checkJson(name, part, depth + 1);
  else if (
    value !== null &&
    typeof value !== 'string' &&
    typeof value !== 'boolean' &&
    !Number.isFinite(value)
  )
    refuse(name, 'plain JSON', value);
  return value;
}

export function checkCustomRules(rules: unknown = []): CustomRule[] {
  const checked = (checkList('customRules', rules, MAX_CUSTOM_RULES) as CustomRule[]).map(defineRule);
  const refuseTwice = (clash: string, names: string[]): void => {
    const twice = names.find((name, i) => names.indexOf(name) < i);
    if (twice) throw new PondError(`Two custom rules ${clash} "${twice}".`, [], { code: 'contradiction' });
  };
  refuseTwice(
    'are named',
    checked.map(({ name }) => name),
  );
  refuseTwice(
    'have the trait',
    checked.flatMap(({ traits }) => Object.keys(traits!)),
  );
  refuseTwice(
    'have the measure',
    checked.flatMap(({ measures }) => Object.keys(measures!)),
  );
  return checked;
}

/** A copy of the traits that this pond's rules have. One that is missing is as it was at first. */
export function checkTraits({ firstTraits }: World, traits: unknown): Traits {
  const given = checkRecord('traits', traits);
  return mapValues(firstTraits, (first, name) => checkNumber(`traits.${name}`, given[name] ?? first) + 0);
}
