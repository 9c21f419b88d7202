import { expect, test } from 'vitest';
import goldens from './goldens.json';
import { runs } from './runs';

// A hash that moves means that a released seed runs differently. See "What must not break" in docs/architecture.md.
test.each(Object.entries(goldens))('%s runs as it was released', (name, hashes) => {
  expect(runs[name]()).toEqual(hashes);
});
