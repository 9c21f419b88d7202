import type { Option } from '../../src/core/options';

/** An option's type, as TypeScript writes it. */
export function typeOf(row: Option): string {
  if (row.kind === 'choice') return row.choices.map((choice) => `'${choice}'`).join(' | ');
  return {
    number: 'number',
    boolean: 'boolean',
    text: 'string',
    seed: 'number | string',
    hour: "number | 'auto'",
  }[row.kind];
}
