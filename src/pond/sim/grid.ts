interface Positions {
  readonly count: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly size?: Float64Array;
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
  cellSize = 0.5;
  largestSize = 0.5;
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
  private cellsPerPixel = 0.5;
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
      const column = Math.min(across - 1, Math.max(0, (x[i] * scale) | 0));
      const line = Math.min(down - 1, Math.max(0, (y[i] * scale) | 0));
      cellStart[(cellOfRow[i] = line * across + column)]++;
    }
    for (let cell = 1; cell <= cells; cell++) cellStart[cell] += cellStart[cell - 1];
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
    const scale = this.cellsPerPixel;
    this.left = Math.min(this.across - 1, Math.max(0, ((x - reach) * scale) | 0));
    this.right = Math.min(this.across - 1, Math.max(0, ((x + reach) * scale) | 0));
    this.top = Math.min(this.down - 1, Math.max(0, ((y - reach) * scale) | 0));
    this.bottom = Math.min(this.down - 1, Math.max(0, ((y + reach) * scale) | 0));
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
