import { V8_FRACTION_HINT } from './v8-hints';

interface Positions {
  readonly count: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly size?: Float64Array;
}

/** The cell at a distance measured in cells; beyond either end, the end cell. */
function cellAt(distance: number, cells: number): number {
  const cell = distance | 0;
  return cell < 0 ? 0 : cell < cells ? cell : cells - 1;
}

/**
 * A uniform grid, filled by counting sort. The cells of one grid line lie side by side in its slots, so a
 * search reads one unbroken run of slots a line: from `firstSlot` to `endSlot`.
 */
export class Grid {
  /** Rows indexed. Rows added since lie beyond this. */
  count = 0;
  /** Set when indexed rows have moved or gone. */
  stale = true;
  cellSize = V8_FRACTION_HINT;
  largestSize = V8_FRACTION_HINT;
  /** By slot: the row, and a copy of its place and size, close together for the cache's sake. */
  row = new Int32Array(0);
  x = new Float64Array(0);
  y = new Float64Array(0);
  size = new Float64Array(0);

  /** The cells that the last `cover` chose. */
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;

  private across = 1;
  private down = 1;
  private cellsPerPixel = V8_FRACTION_HINT;
  private cellStart = new Int32Array(2);
  private cellOfRow = new Int32Array(0);

  /** Indexes things that lie within `area`, at about one to a cell, but with no cell smaller than a thing. */
  build(things: Positions, area: { readonly width: number; readonly height: number }): void {
    const { count, x, y, size } = things;
    let largest = 0;
    if (size) for (let i = 0; i < count; i++) if (size[i] > largest) largest = size[i];
    const cellSize = Math.max(largest, Math.sqrt((area.width * area.height) / (count + 1)));
    const scale = 1 / cellSize;
    const across = ((area.width * scale) | 0) + 1;
    const down = ((area.height * scale) | 0) + 1;
    const cells = across * down;
    if (this.cellStart.length <= cells) this.cellStart = new Int32Array(cells + (cells >> 2) + 16);
    if (this.row.length < count) this.reserve(x.length, size !== undefined);

    const { cellStart, cellOfRow, row, x: slotX, y: slotY, size: slotSize } = this;
    cellStart.fill(0, 0, cells + 1);
    for (let i = 0; i < count; i++) {
      cellStart[(cellOfRow[i] = cellAt(y[i] * scale, down) * across + cellAt(x[i] * scale, across))]++;
    }
    for (let cell = 0, total = 0; cell <= cells; cell++) cellStart[cell] = total += cellStart[cell];
    for (let i = count - 1; i >= 0; i--) {
      const slot = --cellStart[cellOfRow[i]];
      row[slot] = i;
      slotX[slot] = x[i];
      slotY[slot] = y[i];
      if (size) slotSize[slot] = size[i];
    }

    this.count = count;
    this.stale = false;
    this.cellSize = cellSize;
    this.cellsPerPixel = scale;
    this.largestSize = largest;
    this.across = across;
    this.down = down;
  }

  /** Chooses the cells that hold every centre within `reach` of a point. */
  cover(x: number, y: number, reach: number): void {
    this.left = cellAt((x - reach) * this.cellsPerPixel, this.across);
    this.right = cellAt((x + reach) * this.cellsPerPixel, this.across);
    this.top = this.lineAt(y - reach);
    this.bottom = this.lineAt(y + reach);
  }

  lineAt(y: number): number {
    return cellAt(y * this.cellsPerPixel, this.down);
  }

  firstSlot(line: number): number {
    return this.cellStart[line * this.across + this.left];
  }

  endSlot(line: number): number {
    return this.cellStart[line * this.across + this.right + 1];
  }

  private reserve(capacity: number, sized: boolean): void {
    this.row = new Int32Array(capacity);
    this.cellOfRow = new Int32Array(capacity);
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    if (sized) this.size = new Float64Array(capacity);
  }
}
