/** Cuts `shape` and `initialCells` into rows and places. Part of the loader, so it stays small. */

export const splitShapeRow = (row: string): string[] => [...row.replace(/[\s,]/g, '')];
export const splitCellRow = (row: string): string[] =>
  row.match(/[\s,]/.test(row) ? /\d+[hvbc]?|[^\s,]/g : /.[hvbc]?/g) ?? [];
export const isRow = (row: unknown): row is string | unknown[] =>
  typeof row === 'string' || Array.isArray(row);

export function splitText(typed: string): unknown[] {
  // Editors turn three dots into an ellipsis and straight quotes into curly ones.
  const text = typed
    .replace(/…/g, '...')
    .replace(/[“”‘’']/g, '"')
    .trim();
  if (text.startsWith('[')) {
    try {
      return JSON.parse(text) as unknown[];
    } catch {
      // Not a list after all: reading it as rows names the first mark that is wrong.
    }
  }
  const rowBreak = /[\r\n/|;]/;
  return text.split(rowBreak.test(text) ? rowBreak : /[\s,]+/).filter((row) => row.trim() !== '');
}

/** The columns and rows of a grid, unchecked. None if it is absent or a flat list, which has no size of its own. */
export function sizeOfGrid(
  given: unknown,
  splitRow: (row: string) => string[],
): [number, number] | undefined {
  const rows = typeof given === 'string' ? splitText(given) : given;
  if (!Array.isArray(rows) || !isRow(rows[0])) return undefined;
  return [(typeof rows[0] === 'string' ? splitRow(rows[0].trim()) : rows[0]).length, rows.length];
}
