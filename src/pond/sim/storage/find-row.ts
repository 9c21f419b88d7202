/** The row that holds this id, or -1. */
export function findRow(table: { count: number; id: Int32Array }, id: number): number {
  let low = 0;
  let high = table.count - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (table.id[middle] === id) return middle;
    if (table.id[middle] < id) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}
