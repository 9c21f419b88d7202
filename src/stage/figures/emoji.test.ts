import { expect, test } from 'vitest';
import { isEmoji } from './emoji';

test.each(['🦆', '❤️', '❤', '👍🏽', '🐦‍⬛', '👩🏿‍🚀', '🇳🇱', '🏴󠁧󠁢󠁷󠁬󠁳󠁿', '1️⃣', '🏳️‍🌈'])('%s is one emoji', (text) => {
  expect(isEmoji(text)).toBe(true);
});

test.each(['', '1', '#', 'duck.png', '🦆.png', '/🦆', '🦆🦆'])('%j is not', (text) => {
  expect(isEmoji(text)).toBe(false);
});
