// Writes assets/jewels.png, the template for users' own sheets, with the code that paints it at run time.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { SHEET_COLUMNS, SHEET_ROWS, SPRITE_SIZE, paintSheet } from '../src/jewels/look/paint-sheet';

const canvas = createCanvas(SHEET_COLUMNS * SPRITE_SIZE, SHEET_ROWS * SPRITE_SIZE);
paintSheet(canvas.getContext('2d') as unknown as CanvasRenderingContext2D);
const folder = new URL('../assets/', import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL('jewels.png', folder), canvas.toBuffer('image/png'));
