import { expect, test } from 'vitest';
import { AMBIGUOUS, readNumber } from './read-value';

test.each([
  ...['0,5', ' .5 ', '０.５', '5e-1', '5E-1', '0.5 s', '500 ms', '1/2', '½ s'].map((text) => [text, 0.5]),
  ['−0', 0],
  ['1.000', 1],
  ['1,000', AMBIGUOUS],
  ...['1.2.3', '0x10', 'Infinity', '5 px', '', '1/0', '1/2/3', '1½', '1 1/2'].map((text) => [
    text,
    undefined,
  ]),
])('"%s" in a field of seconds', (text, value) => {
  expect(readNumber(text as string, { unit: 's' })).toBe(value);
});
