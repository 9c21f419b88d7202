import { mapValues } from '../../src/core/options';
import { ruleTable } from '../../src/pond/sim/config/rule-table';

/** The builds strip the table's descriptions, so that only a page with a lab downloads them. */
export function ruleHints(): string {
  const hints = JSON.stringify(mapValues(ruleTable, ({ description }) => description));
  return `// Made from rule-table.ts by \`npm run generate\`. Do not edit.
export const ruleHints = ${hints};`;
}
