/** Paints the default sprite sheet: in the browser at run time, and in Node for the PNG that ships. */
import { cutGem, shade, type Facet } from './facets';
import { gems, type Gem, type Point } from './gems';

export const SPRITE_SIZE = 120;
export const SHEET_COLUMNS = 6;
export const SHEET_ROWS = 4;

type Context = CanvasRenderingContext2D;

/** Paints the first `count` jewels on a clear canvas of 720 × 480 times `scale`. */
export function paintSheet(context: Context, scale = 1, count = gems.length): void {
  gems.slice(0, count).forEach((gem, index) => {
    const [column, row] = [index % SHEET_COLUMNS, Math.floor(index / SHEET_COLUMNS)];
    const size = SPRITE_SIZE * scale;
    context.setTransform(scale, 0, 0, scale, (column + 0.5) * size, (row + 0.5) * size);
    paintGem(context, gem);
  });
}

/** The first `kinds` jewels on a new canvas, in cells of `size` pixels. */
export function createSheetCanvas(kinds: number, size: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: SHEET_COLUMNS * size,
    height: Math.ceil(kinds / SHEET_COLUMNS) * size,
  });
  // The hint keeps the canvas off the GPU, where many small gradients are slow and a lost context would wipe it.
  paintSheet(canvas.getContext('2d', { willReadFrequently: true })!, size / SPRITE_SIZE, kinds);
  return canvas;
}

function trace(context: Context, points: readonly Point[]): void {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.closePath();
}

/** A gradient that runs with the light across these points. */
function alongLight(context: Context, points: readonly Point[], ...colours: string[]): CanvasGradient {
  const depths = points.map(([x, y]) => x * 0.6 + y * 0.8);
  const [near, far] = [Math.min(...depths), Math.max(...depths)];
  const gradient = context.createLinearGradient(near * 0.6, near * 0.8, far * 0.6, far * 0.8);
  colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
  return gradient;
}

function paintFacet(context: Context, colour: string, { points, tone }: Facet): void {
  trace(context, points);
  // The stroke closes the hairline that would show between two smoothed edges.
  context.fillStyle = context.strokeStyle = alongLight(
    context,
    points,
    shade(colour, tone + (tone > 0 ? 0.14 : -0.14)),
    shade(colour, tone + (tone > 0 ? -0.14 : 0.14)),
  );
  context.fill();
  context.stroke();
}

function paintGem(context: Context, gem: Gem): void {
  const { outline, table, facets } = cutGem(gem);
  context.lineJoin = 'round';

  trace(context, outline);
  context.lineWidth = 3;
  context.strokeStyle = alongLight(context, outline, shade(gem.colour, -0.2), shade(gem.colour, -0.95));
  context.stroke();

  context.lineWidth = 0.6;
  for (const facet of facets) paintFacet(context, gem.colour, facet);

  // Light that has crossed the stone pools at its far side.
  const glow = context.createRadialGradient(12, 20, 0, 12, 20, 32);
  glow.addColorStop(0, `${shade(gem.colour, 0.3)}80`);
  glow.addColorStop(1, `${gem.colour}00`);
  trace(context, outline);
  context.fillStyle = glow;
  context.fill();

  context.strokeStyle = alongLight(context, outline, '#ffffff70', '#ffffff20', '#ffffff18');
  for (const facet of facets.slice(0, -table.length)) {
    trace(context, facet.points);
    context.stroke();
  }

  trace(context, table);
  context.lineWidth = 1.1;
  context.strokeStyle = alongLight(context, table, '#ffffffe0', '#ffffff30', '#ffffff70');
  context.stroke();
  const sheen = alongLight(context, table, '#ffffff58', '#ffffff00');
  sheen.addColorStop(0.42, '#ffffff1c');
  sheen.addColorStop(0.43, '#ffffff00');
  context.fillStyle = sheen;
  context.fill();

  paintGlint(
    context,
    table.reduce((best, point) => (point[0] + point[1] < best[0] + best[1] ? point : best)),
  );
}

function paintGlint(context: Context, [x, y]: Point): void {
  const reach = 10;
  context.beginPath();
  context.moveTo(x, y - reach);
  for (const [dx, dy] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]) {
    context.quadraticCurveTo(x, y, x + dx * reach, y + dy * reach);
  }
  context.fillStyle = '#ffffff';
  context.fill();
}
