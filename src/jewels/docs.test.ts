import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { optionsOf } from '../core/widget';
import { jewelsWidget } from './react/widget';

const page = readFileSync('docs/jewels.md', 'utf8');
const rows = new Map(
  [...page.matchAll(/^\| `(\w+)` +\|([^|]*)\|/gm)].map(([, name, cell]) => [
    name,
    cell.trim().replace(/[`']/g, ''),
  ]),
);

test('the manual lists every prop with its default, and every callback', () => {
  for (const [name, row] of Object.entries(optionsOf(jewelsWidget))) {
    expect(rows.get(name), name).toBe(String(row.default));
  }
  expect([...rows.keys()]).toEqual(expect.arrayContaining([...jewelsWidget.callbacks]));
});

test("the manual's pond example is the story's own code", () => {
  expect(page).toContain(readFileSync('stories/FeedTheKoi.tsx', 'utf8'));
});
