import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createPond, loadPond } from '..';

// These files stand for what users have stored. Never write them again; add new ones for a new format.
const fixture = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');
const expected = JSON.parse(fixture('format-1.expected'));

test('a pond saved in format 1 opens whole', () => {
  const pond = loadPond(fixture('format-1.pond'));
  expect(pond.snapshot()).toMatchObject(expected.snapshot);
  expect(pond.stats()).toMatchObject(expected.stats);
  expect(pond.rules).toMatchObject(expected.rules);
});

test('under engine 1 it runs on exactly as it did then', () => {
  const pond = loadPond(fixture('format-1.pond'));
  pond.step(3000);
  expect((createPond().save() as any).engine).toBe(1);
  expect(pond.snapshot()).toMatchObject(expected.after3000Ticks);
});
