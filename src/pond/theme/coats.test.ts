import { expect, test, vi } from 'vitest';
import { coatOf, resolveCoats } from './coats';

const read = (given) => resolveCoats({ duckColors: '', chiefColor: '', fishColors: '', ...given });

test.each([
  ['#ff0000, rgb(0, 128, 0), navy'],
  ['#ff0000,rgb(0, 128, 0),navy,'],
  ['#ff0000 rgb(0, 128, 0) navy'],
  ['ff0000; rgb(0, 128, 0);\n navy'],
  ['["#ff0000", "rgb(0, 128, 0)", "navy"]'],
  ['“#ff0000”，\u00a0rgb(0, 128, 0)，navy'],
  [['#ff0000', 'rgb(0, 128, 0)', 'navy']],
  [['#ff0000, rgb(0, 128, 0)', null, ' navy ']],
])('%j is three colours', (duckColors) => {
  const { coats, errors } = read({ duckColors });
  expect(coats.duckColors).toEqual(['#ff0000', 'rgb(0, 128, 0)', 'navy']);
  expect(errors).toEqual([]);
});

test('nested functions stay whole', () => {
  const mixed = 'color-mix(in oklch, var(--brand, rgb(1, 2, 3)) 40%, white)';
  expect(read({ fishColors: `${mixed}, red` }).coats.fishColors).toEqual([mixed, 'red']);
});

test('what is no colour is named and left out, and the rest stay', () => {
  vi.stubGlobal('CSS', { supports: (_, value) => value !== 'yelow' });
  const { coats, errors } = read({
    duckColors: ['red', 'yelow', 7, 'url(x.svg)', 'blue'],
    chiefColor: 'red, blue',
  });
  vi.unstubAllGlobals();
  expect(coats).toEqual({ duckColors: ['red', 'blue'], chiefColor: ['red'], fishColors: [] });
  expect(errors.map(({ message }) => message)).toEqual([
    'duckColors has "yelow", which is not a CSS colour.',
    'duckColors has 7, which is not a CSS colour.',
    'duckColors has "url(x.svg)", which is not a CSS colour.',
    'chiefColor has 2 colours, and takes at most 1.',
  ]);
});

test('a list that is too long is cut short, with one error', () => {
  const { coats, errors } = read({ duckColors: 'red '.repeat(50_000) });
  expect(coats.duckColors).toHaveLength(64);
  expect(errors.map(({ message }) => message)).toEqual([
    'duckColors has 50000 colours, and takes at most 64.',
  ]);
});

test('animals take the colours in turn, from the first', () => {
  expect([1, 2, 3, 4].map((id) => coatOf(['a', 'b', 'c'], id))).toEqual(['a', 'b', 'c', 'a']);
  expect(coatOf([], 1)).toBeUndefined();
});
