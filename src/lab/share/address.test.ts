import { expect, test } from 'vitest';
import { findInAddress, linkTo } from './address';

const SITE = 'https://a.example/';
const CODE = 'pond2.1.4.x.a-_b';

test.each([
  ['p?q=1', 'p?q=1#my%20lab=CODE'],
  ['p?q=1#heading', 'p?q=1&my%20lab=CODE#heading'],
  ['#/week?day=2', '?my%20lab=CODE#/week?day=2'],
  ['#other=1&my%20lab=pond1.old', '#other=1&my%20lab=CODE'],
  ['#another=pond1.old', '#my%20lab=CODE'],
  ['#/week?my%20lab=pond1.old', '?my%20lab=CODE#/week'],
  ['?my%20lab=pond1.old&another=pond1.old&q=1#/3', '?q=1&my%20lab=CODE#/3'],
])('a link made at %s keeps the page, and no other run', (page, expected) => {
  const link = linkTo(SITE + page, 'my lab', CODE);
  expect(link).toBe(SITE + expected.replace('CODE', CODE));
  expect(findInAddress(link, 'my lab')).toBe(`#run=${CODE}`);
  expect(findInAddress(link, 'lab')).toBeUndefined();
});

test('a run that a server might refuse goes after the route', () => {
  const long = CODE + 'a'.repeat(2000);
  expect(linkTo(`${SITE}#lesson`, 'lab', long)).toBe(`${SITE}#lesson?lab=${long}`);
});

test.each([
  '#/my%20lab=CODE',
  '#!/my%20lab=CODE',
  '#!#my%20lab=CODE',
  '#my%20lab%3DCODE',
  '#my%2520lab%253DCODE',
  '#my%20lab=3DCODE',
  '#/week%3Fmy%20lab%3DCODE',
  '?q=1&amp;my%20lab=CODE#/week',
  '?my+lab=CODE&utm_source=mail#/week',
])('a run is found in %s', (end) => {
  expect(findInAddress(SITE + end.replace('CODE', CODE), 'my lab')).toContain(CODE);
});

test('a field of the page’s own is not taken for a run, but one that is cut off is', () => {
  expect(findInAddress(`${SITE}?sight=poor`, 'sight')).toBeUndefined();
  expect(findInAddress(`${SITE}#sight=po`, 'sight')).toBe('#run=po');
  expect(findInAddress(linkTo(SITE, 'пруд (1)', CODE), 'пруд (1)')).toBe(`#run=${CODE}`);
});
