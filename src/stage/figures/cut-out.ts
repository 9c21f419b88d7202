import { FIGURE_SPAN, type Figure } from './figure';
import { clearBackdrop, findBackdrop, findSubject, isOpaque, type Bounds } from './pixels';

/** In pixels: enough for a large chief on a dense screen. */
const SIDE = 512;
const SPAN = SIDE * FIGURE_SPAN;
const MARGIN = (SIDE - SPAN) / 2;

function createContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  return context;
}

const pixelsOf = (context: CanvasRenderingContext2D): ImageData =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

/** As the visitor's own system draws it. */
export function cutOutEmoji(emoji: string): Figure | undefined {
  const context = createContext(SIDE, SIDE);
  // Larger colour glyphs come out blank on some systems.
  context.font = '250px "Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif';
  context.textAlign = 'center';
  context.fillText(emoji, SIDE / 2, SIDE * 0.7);
  return cutOut(context.canvas, SIDE, SIDE);
}

export function cutOutImage(image: HTMLImageElement): Figure | undefined {
  // An SVG may have no size of its own.
  return cutOut(image, image.naturalWidth || SIDE, image.naturalHeight || SIDE);
}

/** Trims padding, clears a flat backdrop, and makes a badge of a photo. Gives nothing for a blank. */
function cutOut(source: CanvasImageSource, width: number, height: number): Figure | undefined {
  const shrink = SIDE / Math.max(width, height);
  const draft = createContext(Math.ceil(width * shrink), Math.ceil(height * shrink));
  draft.drawImage(source, 0, 0, draft.canvas.width, draft.canvas.height);
  const pixels = pixelsOf(draft);
  const opaque = isOpaque(pixels);
  const backdrop = opaque ? findBackdrop(pixels) : undefined;
  if (backdrop) clearBackdrop(pixels, backdrop);
  const subject = findSubject(pixels);
  if (opaque && !(backdrop && subject)) return badgeOf(draft.canvas);
  if (!subject) return undefined;

  // Drawn again from the source, since the subject may be a small part of it.
  const context = createContext(SIDE, SIDE);
  const longest = Math.max(subject.width, subject.height);
  frame(context, subject, SPAN / longest);
  context.drawImage(source, 0, 0, pixels.width, pixels.height);
  if (backdrop) {
    const whole = pixelsOf(context);
    clearBackdrop(whole, backdrop);
    context.putImageData(whole, 0, 0);
  }
  return {
    canvas: context.canvas,
    width: subject.width / longest,
    height: subject.height / longest,
    peakX: (subject.peakX - subject.left - subject.width / 2) / longest,
  };
}

/** Puts a part of what is drawn next in the middle, and leaves out the rest. */
function frame(context: CanvasRenderingContext2D, { left, top, width, height }: Bounds, zoom: number): void {
  context.setTransform(zoom, 0, 0, zoom, SIDE / 2, SIDE / 2);
  context.translate(-left - width / 2, -top - height / 2);
  context.rect(left - 1, top - 1, width + 2, height + 2);
  context.clip();
}

/** The middle of a photo, in a white ring. */
function badgeOf(photo: HTMLCanvasElement): Figure {
  const context = createContext(SIDE, SIDE);
  const { width, height } = photo;
  const side = Math.min(width, height);
  context.arc(SIDE / 2, SIDE / 2, SPAN / 2, 0, 2 * Math.PI);
  context.clip();
  context.drawImage(photo, (width - side) / 2, (height - side) / 2, side, side, MARGIN, MARGIN, SPAN, SPAN);
  context.strokeStyle = 'white';
  context.lineWidth = SPAN / 9;
  context.stroke();
  return { canvas: context.canvas, width: 1, height: 1, peakX: 0 };
}

/** The same figure in a quarter of the memory, for a pond that has many. */
export function halve(figure: Figure): Figure {
  const context = createContext(SIDE / 2, SIDE / 2);
  context.drawImage(figure.canvas, 0, 0, SIDE / 2, SIDE / 2);
  return { ...figure, canvas: context.canvas };
}
