'use client';

import { layOut, TALLEST } from '../jewels/look/layout';
import { JEWELS_BACKGROUND, POND_BACKGROUND, type PlainPoster } from './look';
import { outlines } from './outlines';
import { defineWidget } from './widget-element';

export type * from './types';

const pond = { ...outlines.pond, poster: (): PlainPoster => ({ background: POND_BACKGROUND, height: 1080 }) };

defineWidget('duck-pond', { ...pond, load: () => import('./mount-duck-pond') });
defineWidget('fish-pond', { ...pond, load: () => import('./mount-fish-pond') });
defineWidget('jewel-board', {
  ...outlines.jewels,
  poster({ columns, rows }) {
    const { width, height } = layOut(Number(columns) || 8, Number(rows) || 8);
    return { background: JEWELS_BACKGROUND, height: (1800 * height) / width, tallest: TALLEST };
  },
  load: () => import('./mount-jewels'),
});
defineWidget('pond-lab', {
  ...outlines.lab,
  // The lab's height depends on its lesson and its width, so this is only near it.
  poster: () => ({ background: '#eef3f1', height: 9000, tallest: '760px' }),
  load: () => import('./mount-lab'),
});
