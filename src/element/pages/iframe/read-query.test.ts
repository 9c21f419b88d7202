import { expect, test } from 'vitest';
import { readQuery } from './read-query';

test.each(['?max-ducks=8&sound', '?maxDucks=8&amp;SOUND=', '?max_ducks=8&#038;sound&utm_source=mail&id=3'])(
  '%s',
  (search) => {
    expect(readQuery(search)).toMatchObject({
      tag: 'duck-pond',
      attributes: [
        ['max-ducks', '8'],
        ['sound', ''],
      ],
      problems: [],
    });
  },
);

test('widget takes a name or a tag', () => {
  expect(readQuery('?widget=Koi').tag).toBe('fish-pond');
  expect(readQuery('?widget=jewel-board').tag).toBe('jewel-board');
  expect(readQuery('?widget=jewel')).toMatchObject({
    tag: 'duck-pond',
    problems: [expect.stringContaining('"jewels"')],
  });
});

test('only options become attributes', () => {
  expect(readQuery('?onclick=go()&style=display:none&hidden&__proto__=1').attributes).toEqual([]);
});
