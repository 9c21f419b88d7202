import type { Option } from '../../src/core/options';
import { ruleTable } from '../../src/pond/sim/config/rule-table';
import { limitsOf } from './limits';

function typeOf(option: Option): string {
  if (option.kind === 'choice') return option.choices.map((choice) => `'${choice}'`).join(' | ');
  return { number: 'number', boolean: 'boolean', text: 'string', seed: 'number | string' }[option.kind];
}

function member([name, option]: [string, Option]): string {
  const notes = [
    option.kind === 'number' && option.unit && `Unit: ${option.unit}.`,
    option.atReset && 'Applies at the next reset.',
  ];
  return `/**
 * ${[option.description, ...notes.filter(Boolean)].join(' ')}
 * @defaultValue ${JSON.stringify(option.default)}
 */
${name}: ${typeOf(option)};`;
}

/** The `Rules` interface, whose doc comments an editor shows on each prop, and the limits that are checked. */
export function ruleTypes(): string {
  return `// Made from rule-table.ts by \`npm run generate\`. Do not edit.
import { numberLimits } from '../../../core/options';

/** Every rule of the pond, in pond pixels and seconds. */
export interface Rules {
${Object.entries(ruleTable).map(member).join('\n')}
}

/** The rule table without its words, which a page that only runs a pond need not download. */
export const ruleLimits = ${limitsOf(ruleTable)};`;
}
