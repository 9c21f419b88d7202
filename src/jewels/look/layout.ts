/** The card that holds the band and the grid, measured in cells. The tiles, the scene and the DOM share it. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The top left corner of the grid. */
  readonly left: number;
  readonly top: number;
  /** A hundredth of the card's width, less its margins: the unit of the band and the corners. */
  readonly unit: number;
}

/** In a wide page, the whole board still fits on the screen. */
export const TALLEST = 'clamp(360px, 94svh, 760px)';

export function layOut(columns: number, rows: number): Layout {
  // The band needs width even above a narrow board.
  const span = Math.max(columns, rows * 0.8);
  const unit = span / 100;
  const [margin, band] = [3 * unit, 18 * unit];
  const width = span + 2 * margin;
  return { width, height: band + rows + margin, left: (width - columns) / 2, top: band, unit };
}

/** An SVG view of the card in which the cell at x, y is the unit square there. */
export function viewBoxOf({ left, top, width, height }: Layout): string {
  return `${-left} ${-top} ${width} ${height}`;
}
