import { withoutBlanks } from '../../core/given';
import { checkOptions, findProblem, isRecord } from '../../core/options';
import type { Changes, Input } from '../../pond/sim/api/inputs';
import type { RuleChanges, SavedPond } from '../../pond/sim/api/types';
import { checkList, checkNumber, checkRecord, checkWhole, refuse } from '../../pond/sim/config/check';
import { PondError } from '../../pond/sim/config/pond-error';
import { presetRules, resolveRules } from '../../pond/sim/config/resolve-rules';
import { ruleTable } from '../../pond/sim/config/rule-table';
import { LabError } from '../run/lab-error';
import { MAX_INPUTS, PLACEABLE } from '../run/record';
import type { RunRecord, Twin } from '../run/record';

/** Runs a reader, so that whatever the simulation refuses in it counts as damage. */
export function asDamage<Result>(reader: () => Result): Result {
  try {
    return reader();
  } catch (error) {
    if (!(error instanceof PondError)) throw error;
    // A damaged save says so, as the lab is about to: its cause holds the fault alone.
    const fault = error.code === 'damaged' && error.cause instanceof PondError ? error.cause : error;
    throw new LabError('damaged', fault.message);
  }
}

/**
 * Checks a record that came from outside, but for its saves, which `Run.open` checks.
 * @param lenient Leave out the rules and inputs that only another engine knows.
 */
export function checkRunRecord(value: unknown, lenient: boolean): RunRecord {
  const record = checkRecord('The run', value);
  const tick = checkWhole('tick', record.tick);
  const start = checkRecord('start', record.start);
  const known = (rules: unknown): Changes =>
    (lenient ? knownRules : (all: Changes) => all)(checkRecord('Rules', rules));
  const ponds = start.ponds === undefined ? undefined : (checkList('ponds', start.ponds, 2) as SavedPond[]);
  const startRules = ponds ? checkRecord('given', checkRecord('A pond', ponds[0]).given) : known(start.rules);
  resolveRules(startRules as RuleChanges);

  let previous = 0;
  const inputs = checkList('inputs', record.inputs, MAX_INPUTS).flatMap((entry): [number, Input][] => {
    const [at, given] = checkList('An input', entry, 2);
    previous = checkWhole('The tick of an input', at, previous, tick);
    const input = checkRecord('An input', given);
    if (input.type === 'rules') {
      const changes = known(input.changes);
      if (!lenient) checkChanges(changes);
      return [[previous, { type: 'rules', changes }]];
    }
    if (input.type === 'cull')
      return [[previous, { type: 'cull', share: checkNumber('share', input.share, 0, 1) }]];
    const type = PLACEABLE.find((name) => name === input.type);
    if (!type) return lenient ? [] : refuse('The type of an input', PLACEABLE.join(', '), input.type);
    return [[previous, { type, x: checkNumber('x', input.x), y: checkNumber('y', input.y) }]];
  });

  return {
    start: ponds ? { ponds } : { rules: startRules as RuleChanges },
    twin: checkTwin(record.twin, lenient),
    customRules: checkRuleNames(record.customRules),
    inputs,
    tick,
  };
}

/** Each value alone. Whether they go together is left to the replay, which has the time. */
function checkChanges({ preset, ...changes }: Changes): void {
  if (preset != null) presetRules(preset);
  checkOptions(PondError, ruleTable, withoutBlanks(changes), 'rule');
}

/** The name that a lab has in links, where the record says in which lab it was made. */
export function checkOrigin({ origin }: Record<string, unknown>): string | undefined {
  return typeof origin === 'string' ? origin.slice(0, 100) : undefined;
}

export function checkRuleNames(names: unknown): string[] {
  return checkList('customRules', names, 100).map((name) =>
    typeof name === 'string' ? name : refuse('The name of a custom rule', 'text', name),
  );
}

export function checkTwin(twin: unknown, lenient = false): Twin | null {
  if (twin === null) return null;
  const { rule, value } = checkRecord('twin', twin);
  if (typeof rule !== 'string' || rule === 'seed') refuse('The rule of a twin', 'any but seed', rule);
  const problem = findProblem(ruleTable, rule, value, 'rule');
  if (problem && !lenient)
    throw new PondError(problem, [rule], { code: Object.hasOwn(ruleTable, rule) ? 'invalid' : 'unknown' });
  return problem ? null : ({ rule, value } as Twin);
}

function knownRules(rules: Changes): Changes {
  const accepted = ([name, value]: [string, unknown]): boolean =>
    Object.hasOwn(ruleTable, name) && (value === null || !findProblem(ruleTable, name, value));
  const only = (some: object): Changes => Object.fromEntries(Object.entries(some).filter(accepted));
  const { preset } = rules;
  return {
    ...only(rules),
    ...(preset !== undefined && { preset: isRecord(preset) ? only(preset) : preset }),
  } as Changes;
}
