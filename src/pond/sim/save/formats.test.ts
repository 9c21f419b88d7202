import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { defineRule, loadPond } from '..';

// These files stand for what users have stored. Never write them again; add new ones for a new format.
const fixture = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');
const expected = JSON.parse(fixture('format-1.expected'));

test('a pond saved in format 1 opens whole', () => {
  const pond = loadPond(fixture('format-1.pond'));
  expect(pond.snapshot()).toMatchObject(expected.snapshot);
  expect(pond.stats()).toMatchObject(expected.stats);
  expect(pond.rules).toMatchObject(expected.rules);
});

test.each(['format-2', 'format-2-listed'])('a pond saved as %s opens whole', (name) => {
  const saved = JSON.parse(fixture(`${name}.pond`));
  expect(loadPond(saved).save()).toMatchObject({
    ...saved,
    version: expect.any(Number),
    engine: expect.any(Number),
  });
});

test('a pond saved in format 3 opens whole, with its pike, plumage, rings and custom rule', () => {
  const saved = JSON.parse(fixture('format-3.pond'));
  const rule = defineRule({ name: 'tally', state: { ticks: 0 }, traits: { luck: 0 }, step() {} });
  const pond = loadPond(saved, { customRules: [rule] });
  expect(pond.save()).toMatchObject({ ...saved, version: expect.any(Number), engine: expect.any(Number) });
  expect(pond.stats()).toMatchObject({ pike: 3, caught: 1, culled: expect.toSatisfy(Boolean) });
});

test('a calm pond that had stopped eating in format 1 opens whole, and eats again', () => {
  const saved = JSON.parse(fixture('format-1-calm.pond'));
  const pond = loadPond(saved);
  expect(pond.save()).toMatchObject({ ...saved, version: expect.any(Number), engine: expect.any(Number) });
  pond.step(20_000);
  expect(pond.stats().meals).toBeGreaterThan(saved.totals.meals);
});

test('a pond saved in format 1 runs on exactly as it did then', () => {
  const pond = loadPond(fixture('format-1.pond'));
  pond.step(3000);
  expect(pond.snapshot()).toMatchObject(expected.after3000Ticks);
});
