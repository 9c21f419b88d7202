import type { Option } from '../../src/core/options';
import { ruleTable } from '../../src/pond/sim/config/rule-table';
import { typeOf } from './type-of';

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

/** The `Rules` interface, whose doc comments an editor shows on each prop. */
export function ruleTypes(): string {
  return `// Made from rule-table.ts by \`npm run generate\`. Do not edit.

/** Every rule of the pond, in pond pixels and seconds. */
export interface Rules {
${Object.entries(ruleTable).map(member).join('\n')}
}`;
}
