import { expect, test } from 'vitest';
import { readImages } from './image-list';

const DATA = 'data:image/png;base64,AAAA';

test.each([
  ['🍓🇫🇷👩🏽‍🚀', ['🍓', '🇫🇷', '👩🏽‍🚀']],
  [' 🍓, 🍋 1️⃣,', ['🍓', '🍋', '1️⃣']],
  ['a.png,b.png,🍋', ['a.png', 'b.png', '🍋']],
  ['a.png\u00a0b.png  c.png', ['a.png', 'b.png', 'c.png']],
  ['my a.png,\r\n  “b.png”\r\n\r\n  c.png\r\n', ['my a.png', 'b.png', 'c.png']],
  [`/w_9,h_9/a.png, ${DATA}, 1.png`, ['/w_9,h_9/a.png', DATA, '1.png']],
  [`['a.png', 'b.png', '🍋']`, ['a.png', 'b.png', '🍋']],
  [' ', []],
])('%j is a list', (text, images) => expect(readImages(text)).toEqual({ images }));

test.each([
  ['🍓🍋', 'needs 3 to 24 images, but has 2'],
  [['a.png', { src: 'b.png' }, 'c.png'], 'must be a list of URLs or emoji, as text'],
  ['["a.png"', 'must be a list'],
])('%j is refused', (given, message) => expect(readImages(given).error?.message).toContain(message));
