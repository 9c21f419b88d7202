import { expect, test } from 'vitest';
import { withValue } from './in-force';
import { folderUrl, SNIPPETS } from './snippets';

test.each([
  ['https://example.com/embed', 'https://example.com/embed/'],
  [' example.com/my pond/ ', 'https://example.com/my%20pond/'],
  ['https://example.com/embed/duck-pond.js?v=2', 'https://example.com/embed/'],
  ['/static/embed', '/static/embed/'],
  ['../embed', '../embed/'],
  ['', ''],
])('the base %j is the folder %j', (typed, folder) => expect(folderUrl(typed)).toBe(folder));

test('each format holds the values, and text stays text', () => {
  const design = { widget: 'koi', base: '/e', values: { fishCount: 8, sound: true, seed: '"<&' } } as const;
  expect(SNIPPETS.HTML(design)).toContain(
    '<fish-pond fish-count="8" sound seed="&quot;&lt;&amp;"></fish-pond>',
  );
  expect(SNIPPETS.iframe(design)).toContain(
    '"/e/iframe.html?widget=koi&amp;fish-count=8&amp;sound=true&amp;seed=%22%3C%26"',
  );
  expect(SNIPPETS.React(design)).toContain('<FishPond fishCount={8} sound seed={"\\"<&"} />');
});

test('only what makes a difference is kept', () => {
  expect(withValue('ducks', { maxDucks: 8 }, 'maxDucks', 5)).toEqual({});
  expect(withValue('ducks', {}, 'seed', '1')).toEqual({});
  expect(withValue('ducks', { hungerRate: 0 }, 'preset', 'calm')).toEqual({ preset: 'calm' });
  // These are defaults, but the preset and initialDucks would otherwise move them.
  expect(withValue('ducks', { preset: 'calm' }, 'hungerRate', 0.8)).toEqual({
    preset: 'calm',
    hungerRate: 0.8,
  });
  expect(withValue('ducks', { initialDucks: 20 }, 'maxDucks', 5)).toEqual({ initialDucks: 20, maxDucks: 5 });
});
