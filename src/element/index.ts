'use client';

import { layOut, TALLEST } from '../jewels/look/layout';
import { sizeOfGrid, splitCellRow, splitShapeRow } from '../jewels/model/grid-rows';
import { outlines } from './loader/outlines';
import type { Placeholder } from './loader/placeholder';
import { defineWidget } from './loader/widget-element';

export type * from './types';

const pond = { ...outlines.pond, placeholder: (): Placeholder => ({ look: 'pond', height: 1080 }) };

defineWidget('duck-pond', { ...pond, load: () => import('./mount/mount-duck-pond') });
defineWidget('fish-pond', { ...pond, load: () => import('./mount/mount-fish-pond') });
defineWidget('jewel-board', {
  ...outlines.jewels,
  placeholder({ columns, rows, shape, initialCells }) {
    const size = sizeOfGrid(shape, splitShapeRow) ?? sizeOfGrid(initialCells, splitCellRow);
    const { width, height } = layOut(size?.[0] || Number(columns) || 8, size?.[1] || Number(rows) || 8);
    return { look: 'jewels', height: (1800 * height) / width, tallest: TALLEST };
  },
  load: () => import('./mount/mount-jewels'),
});
defineWidget('pond-lab', {
  ...outlines.lab,
  // Its height depends on how its text wraps. This is near it, and keeps what follows below most screens.
  placeholder: ({ lesson = 'none' }) => ({
    look: 'lab',
    height: 9000,
    tallest: lesson === 'none' ? '850px' : '1050px',
  }),
  load: () => import('./mount/mount-lab'),
});
