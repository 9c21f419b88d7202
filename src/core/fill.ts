const MARK = /\{(\w+)\}/g;

/** Puts values into a label's `{name}` marks. A mark with no value stays as it is. */
export function fill(label: string, values: Record<string, string | number>): string {
  return label.replace(MARK, (mark, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : mark,
  );
}

export function countMarks(label: string): number {
  return label.match(MARK)?.length ?? 0;
}
