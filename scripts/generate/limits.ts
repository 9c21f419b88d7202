import type { Option, OptionTable } from '../../src/core/options';
import { viewTable } from '../../src/pond/react/options';

function row(option: Option): string {
  if (option.kind === 'number')
    return `numberLimits(${[option.default, ...option.limits, ...(option.integer ? [true] : [])]})`;
  return JSON.stringify(option, ['kind', 'default', 'choices']);
}

/** Source for an option table without its words: only what is needed to check a value. */
export function limitsOf(table: OptionTable): string {
  return `{\n${Object.entries(table).map(([name, option]) => `${name}: ${row(option)}`)}} as const`;
}

export function viewLimits(): string {
  return `// Made from options.ts by \`npm run generate\`. Do not edit.

/** The view's options without their words, which an app need not download. */
export const viewLimits = ${limitsOf(viewTable)};`;
}
