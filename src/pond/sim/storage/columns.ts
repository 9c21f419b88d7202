type ColumnType = Float64ArrayConstructor | Int32ArrayConstructor | Uint8ArrayConstructor;
type Column = Float64Array | Int32Array | Uint8Array;
export type Layout = Readonly<Record<string, ColumnType>>;

/** Rows of things, stored a typed array a field. Growing replaces the arrays, so never keep one across an add. */
export type Columns<Fields extends Layout> = { count: number } & {
  [Name in keyof Fields]: Fields[Name]['prototype'];
};

function columnsOf(table: object): Record<string, Column> {
  return table as Record<string, Column>;
}

export function createColumns<Fields extends Layout>(layout: Fields, capacity = 16): Columns<Fields> {
  const columns = Object.entries(layout).map(([name, Type]) => [name, new Type(capacity)]);
  return Object.fromEntries([['count', 0], ...columns]) as Columns<Fields>;
}

/** Appends a row and returns its index. The row holds stale values until every field is set. */
export function addRow<Fields extends Layout>(
  table: Columns<Fields> & { x: Column },
  layout: Fields,
): number {
  if (table.count === table.x.length) {
    const columns = columnsOf(table);
    for (const name in layout) {
      const larger = new layout[name](table.count + (table.count >> 2) + 16);
      larger.set(columns[name]);
      columns[name] = larger;
    }
  }
  return table.count++;
}

/** Sets every field of a row to 0. */
export function clearRow<Fields extends Layout>(table: Columns<Fields>, layout: Fields, row: number): void {
  for (const name in layout) columnsOf(table)[name][row] = 0;
}

/** Drops some rows, given in rising order. The rest keep their order, so rows stay sorted by id. */
export function removeRows<Fields extends Layout>(
  table: Columns<Fields>,
  layout: Fields,
  rows: Int32Array,
  rowCount: number,
): void {
  for (const name in layout) {
    const column = columnsOf(table)[name];
    for (let gone = 0; gone < rowCount; gone++) {
      column.copyWithin(
        rows[gone] - gone,
        rows[gone] + 1,
        gone + 1 < rowCount ? rows[gone + 1] : table.count,
      );
    }
  }
  table.count -= rowCount;
}

export function stretchPlaces(
  { count, x, y }: { count: number; x: Float64Array; y: Float64Array },
  byX: number,
  byY: number,
): void {
  for (let row = 0; row < count; row++) {
    x[row] *= byX;
    y[row] *= byY;
  }
}
