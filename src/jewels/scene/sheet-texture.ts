import { Texture } from 'three';
import { clamp } from '../../core/maths';
import { SHEET_COLUMNS, createSheetCanvas } from '../look/paint-sheet';
import type { CustomSheet } from '../look/sheet';

export interface SheetTexture {
  readonly texture: Texture;
  readonly columns: number;
  readonly rows: number;
  readonly spriteSize: number;
}

/** The size at which to paint a sprite for a cell of this many device pixels: in steps, so resizing rarely repaints. */
export function spriteSizeFor(cellPixels: number): number {
  return clamp(Math.ceil((cellPixels * 1.1) / 32) * 32, 32, 416);
}

/** Ours is painted here, so it needs no request and is crisp at any size. */
export function createSheetTexture(
  sheet: CustomSheet | 'default',
  kinds: number,
  size: number,
): SheetTexture {
  if (sheet !== 'default') return { ...sheet, texture: toTexture(sheet.image) };
  const canvas = createSheetCanvas(kinds, size);
  return { texture: toTexture(canvas), columns: SHEET_COLUMNS, rows: canvas.height / size, spriteSize: size };
}

function toTexture(image: HTMLImageElement | HTMLCanvasElement): Texture {
  // Premultiplied, or filtering would pull a dark fringe in from the clear pixels.
  return Object.assign(new Texture(image), { flipY: false, premultiplyAlpha: true, needsUpdate: true });
}
