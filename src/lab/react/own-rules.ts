/** A link or a file may bring rules that have no slider here. They last only as long as its run. */
import { fill } from '../../core/fill';
import type { RuleChanges } from '../../pond/sim/api/types';
import { forgiveRules } from '../../pond/sim/config/resolve-rules';
import type { Rules } from '../../pond/sim/config/rules.generated';
import { settledRules, type RuleName } from '../run/record';
import type { Lab } from './lab';

const MAX_NAMED_RULES = 3;

const only = (rules: RuleChanges, isKept: (name: string) => boolean): RuleChanges =>
  Object.fromEntries(Object.entries(rules).filter(([name]) => isKept(name)));

const isShown = ({ sliders }: Lab, name: string): boolean =>
  name === 'seed' || sliders.includes(name as RuleName);

/** The rules in which the run differs from what the author set up, and which a student cannot see. */
function hiddenRules(lab: Lab): RuleName[] {
  const hiddenPart = (rules: RuleChanges): Rules => settledRules(only(rules, (name) => !isShown(lab, name)));
  const inForce = hiddenPart(lab.run.ponds[0].given);
  const differences = [lab.setup.rules, lab.memory.authorsRules ?? lab.setup.rules]
    .map(hiddenPart)
    .map((own) =>
      (Object.keys(own) as RuleName[]).filter((name) => !isShown(lab, name) && own[name] !== inForce[name]),
    );
  return differences[1].length > 0 ? differences[0] : [];
}

/** A warning, or nothing if there are none. */
export function describeHiddenRules(lab: Lab): string {
  const names = hiddenRules(lab).map((rule) => lab.labels[rule]);
  const rules = names.slice(0, MAX_NAMED_RULES).join(', ') + (names.length > MAX_NAMED_RULES ? ', …' : '');
  return rules && fill(lab.labels.hiddenRules, { rules });
}

/** The rules for a new start: the lab's own, with the seed and whatever was set by a slider. */
export function startingRules(lab: Lab): RuleChanges {
  const [{ given, world }] = lab.run.ponds;
  if (hiddenRules(lab).length === 0) return given;
  return forgiveRules({ ...lab.setup.rules, ...only(given, (name) => isShown(lab, name)), seed: world.seed })
    .given;
}

/** Starts again from 0:00. */
export function reset(lab: Lab, changes: RuleChanges = {}): void {
  const twin = hiddenRules(lab).length > 0 ? lab.setup.twin : lab.run.twin;
  lab.change((run) => run.restart({ ...startingRules(lab), ...changes }, twin));
}
