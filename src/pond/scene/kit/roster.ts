import { Sprites } from './sprites';

interface Table {
  readonly count: number;
  readonly id: Int32Array;
}

/**
 * Sprites that follow a table of the world row for row, so that each keeps its own animation as others
 * come and go. It relies on rows being sorted by id, with new ones at the end.
 */
export class Roster<Field extends string = never> extends Sprites<Field> {
  /** The rows that the sprites stand for. Sprites after these are extras, put there for one frame. */
  readonly rows = { count: 0, id: new Int32Array(0) };

  /** Drops the sprites of rows that have gone, telling `onLeave` of each, and returns the first new row. */
  follow(table: Table, onLeave?: (at: number) => void): number {
    const { rows, stride } = this;
    let kept = 0;
    for (let row = 0; row < rows.count; row++) {
      if (kept === table.count || table.id[kept] !== rows.id[row]) onLeave?.(row * stride);
      else if (kept++ < row) this.data.copyWithin((kept - 1) * stride, row * stride, (row + 1) * stride);
    }
    if (kept < rows.count || kept < table.count) {
      if (rows.id.length < table.id.length) rows.id = new Int32Array(table.id.length);
      rows.id.set(table.id);
    }
    this.reserve(table.count);
    this.count = rows.count = table.count;
    return kept;
  }
}
