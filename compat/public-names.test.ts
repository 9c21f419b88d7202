import { expect, test } from 'vitest';
import { root } from '../scripts/lib/entries';
import { listPublicNames } from './public-names';
import pinned from './public-names.json';

const linesOf = (groups) =>
  Object.entries<string[]>(groups).flatMap(([group, names]) => names.map((name) => `${group}: ${name}`));

test('every pinned name is still there, and every public name is pinned', () => {
  const [before, now] = [linesOf(pinned), linesOf(listPublicNames(root))];
  const missingFrom = (list, lines) => lines.filter((line) => !list.includes(line));
  expect(missingFrom(now, before), 'Gone, though users may rely on them').toEqual([]);
  expect(missingFrom(before, now), 'New. To keep them for good, run: npm run pin').toEqual([]);
});
