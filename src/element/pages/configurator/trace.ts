/** Turns a word or a logo into path data for a shore. The browser draws it, so strokes, text and transforms all count. */
import { contours } from 'd3-contour';
import simplify from 'simplify-js';
import { findBackdrop, isOpaque } from '../../../stage/figures/pixels';
import { createContext } from './canvas';

const SIDE = 900;
/** In pixels of the drawing. Smaller specks are left out. */
const MIN_AREA = 30;
const FONT = '900 200px "Arial Rounded MT Bold", ui-rounded, system-ui, sans-serif';

export function traceWord(word: string): string {
  const style = { font: FONT, letterSpacing: '14px', lineJoin: 'round', lineWidth: 14 };
  const { width } = Object.assign(createContext(1, 1), style).measureText(word);
  const shrink = Math.min(1, (SIDE * 1.5) / width);
  const context = Object.assign(createContext((width + 80) * shrink, 340 * shrink), style);
  context.scale(shrink, shrink);
  // The stroke fattens the letters, and rounds their corners.
  context.strokeText(word, 40, 240);
  context.fillText(word, 40, 240);
  return trace(context);
}

export function traceImage(image: HTMLImageElement): string {
  const [width, height] = [image.naturalWidth || SIDE, image.naturalHeight || SIDE];
  const zoom = SIDE / Math.max(width, height);
  const context = createContext(width * zoom, height * zoom);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return trace(context);
}

function trace(context: CanvasRenderingContext2D): string {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data, width, height } = pixels;
  const paper = (isOpaque(pixels) && findBackdrop(pixels)) || [255, 255, 255];
  const alphas = Array.from({ length: width * height }, (_, pixel) => data[pixel * 4 + 3] / 255);
  const inks = alphas.map((alpha, pixel) => {
    const apart = Math.max(...paper.map((value, channel) => Math.abs(data[pixel * 4 + channel] - value)));
    return alpha * Math.min(1, apart / 110);
  });
  // White on a coloured logo is an island, but a logo that is all white is water.
  const water = inks.some((ink) => ink > 0.5) || isOpaque(pixels) ? inks : alphas;
  const rings = contours().size([width, height]).contour(water, 0.5).coordinates.flat();
  return rings
    .filter((ring) => areaOf(ring) >= MIN_AREA)
    .map((ring) =>
      simplify(
        ring.map(([x, y]) => ({ x, y })),
        0.45,
        true,
      ),
    )
    .map(
      (ring) =>
        `M${ring
          .slice(1)
          .map(({ x, y }) => `${Math.round(x * 2)} ${Math.round(y * 2)}`)
          .join(' ')}z`,
    )
    .join('');
}

function areaOf(ring: readonly number[][]): number {
  return Math.abs(ring.slice(1).reduce((sum, [x, y], i) => sum + ring[i][0] * y - x * ring[i][1], 0)) / 2;
}
