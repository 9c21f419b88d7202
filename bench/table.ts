export const figure = (value: number): string =>
  value.toLocaleString(
    'en-US',
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );

export const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Prints a Markdown table. */
export function printTable(head: string[], rows: string[][]): void {
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column].length)));
  const line = (cells: string[]) =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  console.log(['', line(head), line(widths.map((width) => '-'.repeat(width))), ...rows.map(line)].join('\n'));
}

export const TARGET_HEAD = ['What', 'Measured', 'Target', 'Met'];

export const atLeast = (what: string, value: number, target: number): string[] => [
  what,
  figure(value),
  `≥ ${figure(target)}`,
  value >= target ? 'yes' : 'NO',
];

export const atMost = (what: string, value: number, target: number): string[] => [
  what,
  figure(value),
  `≤ ${figure(target)}`,
  value <= target ? 'yes' : 'NO',
];
