import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PondError, createPond, loadPond } from '..';
import { record } from '../testing/ponds';

function busyPond() {
  const pond = createPond({ seed: 'busy' });
  pond.addDuck({ x: 500, y: 300, size: 70 });
  pond.step(600);
  pond.dropFood({ x: 300, y: 300 });
  return pond;
}
const text = JSON.stringify(busyPond().save(), null, 2);

test('a save is plain JSON, shares nothing with its pond, and opens however it was stored', () => {
  const pond = busyPond();
  const saved = pond.save();
  pond.step(100);
  expect(saved).toEqual(JSON.parse(text));
  for (const stored of [saved, text, `\uFEFF${text}`, text.replaceAll('\n', '\r\n'), `\n ${text}\n`]) {
    expect(loadPond(stored).snapshot()).toEqual(busyPond().snapshot());
  }
});

test('loading into a running pond brings the rules and keeps the listeners', () => {
  const pond = createPond({ maxDucks: 1 });
  const whistles = record(pond, 'whistle');
  pond.load(text);
  pond.step(300);
  expect(pond.rules).toMatchObject({ seed: 'busy', maxDucks: 5 });
  expect(whistles).toHaveLength(1);
});

test.each(
  [
    ['', 'is empty'],
    [text.slice(0, 500), 'is cut off'],
    ['<html>', 'is not JSON'],
    [[...text].join('\0'), 'UTF-16'],
    [text.replace('busy', '\ufffd\ufffd'), 'Save it again as UTF-8'],
    ['{"ducks": []}', 'not a saved pond'],
    [null, 'not a saved pond'],
    [{ ...JSON.parse(text), version: 99 }, 'format 99 by a newer duck-pond'],
    [{ ...JSON.parse(text), tick: 'soon' }, 'damaged: tick must be'],
    [' '.repeat(100_000_001), '100 MB'],
  ].map(([saved, cause]) => ({ saved, cause })),
)('a save that $cause is refused, and the pond is kept', ({ saved, cause }) => {
  const pond = createPond();
  expect(() => pond.load(saved)).toThrow(cause);
  expect(pond.save()).toEqual(createPond().save());
});

test('any one damaged value is refused, or leaves a pond that runs and saves again', () => {
  const paths = [];
  const walk = (value, path) => {
    if (path.length > 0) paths.push(path);
    if (typeof value === 'object')
      for (const key of Object.keys(value).slice(0, Array.isArray(value) ? 2 : 99))
        walk(value[key], [...path, key]);
  };
  walk(JSON.parse(text), []);
  const junk = fc.constantFrom(undefined, null, 'x', [], {}, true, 0, -1, 0.5, 3, 999, -1e6, 1e9, 1e300);
  fc.assert(
    fc.property(fc.constantFrom(...paths), junk, (path, value) => {
      const saved = JSON.parse(text);
      path.slice(0, -1).reduce((part, key) => part[key], saved)[path.at(-1)] = value;
      let pond;
      try {
        pond = loadPond(saved);
      } catch (error) {
        return void expect(error).toBeInstanceOf(PondError);
      }
      pond.step(100);
      expect(loadPond(JSON.stringify(pond.save())).snapshot()).toEqual(pond.snapshot());
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 60) * 15, endOnFailure: true },
  );
});
