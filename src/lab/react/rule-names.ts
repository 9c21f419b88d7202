/** Reads `sliders` and `twin`, the props that name rules. */
import type { WidgetError } from '../../core/error';
import { describeUnknown, showValue } from '../../core/options';
import { findName, readValue } from '../../core/read-value';
import { PondError } from '../../pond/sim/config/pond-error';
import { ruleTable } from '../../pond/sim/config/rule-table';
import type { RuleName, Twin } from '../run/record';
import { checkTwin } from '../share/check-record';

const RULE_NAMES = Object.keys(ruleTable) as RuleName[];
/** The lab's ponds never see the pointer. */
const LAB_RULES = RULE_NAMES.filter((rule) => !rule.startsWith('pointer'));

export function readSliders(sliders: unknown, errors: WidgetError[]): RuleName[] {
  const names = (Array.isArray(sliders) ? sliders.join() : `${sliders}`).match(/[^\s,;"'[\]]+/g) ?? [];
  const rules = names.flatMap((name): RuleName[] => {
    if (/^(all|none)$/i.test(name)) return /all/i.test(name) ? LAB_RULES : [];
    const rule = findName(name, RULE_NAMES);
    if (rule) return [rule];
    const message = `In sliders: ${describeUnknown('rule', name, RULE_NAMES)}`;
    errors.push(new PondError(message, ['sliders'], { code: 'unknown' }));
    return [];
  });
  // The seed always has a field of its own, and a path is nothing to slide.
  return [...new Set(rules)].filter((rule) => rule !== 'seed' && rule !== 'shorePath');
}

export function readTwin(twin: object | string): Twin | null {
  if (typeof twin === 'string' && /^\s*none\s*$/i.test(twin)) return null;
  const entries = typeof twin === 'string' ? readPair(twin) : Object.entries(twin);
  if (entries.length !== 1) {
    const wanted = 'one rule and its value, such as "followChief=false"';
    throw new PondError(`twin must be ${wanted}, but got ${showValue(twin)}.`, ['twin']);
  }
  const [[name, value]] = entries;
  return checkTwin({ rule: findName(name, RULE_NAMES) ?? name, value });
}

function readPair(text: string): [string, unknown][] {
  const [, name, typed] = /^([\w-]+)\s*[=:]([^=:]+)$/.exec(text.replace(/[{}"']/g, '').trim()) ?? [];
  if (!name) return [];
  const rule = findName(name, RULE_NAMES);
  // Without `integer`, since a twin takes 8.000 for 8.
  const value = rule && readValue(rule, { ...ruleTable[rule], integer: false }, typed);
  return [[name, value === undefined || typeof value === 'symbol' ? typed.trim() : value]];
}
