import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { DuckPond, FishPond } from '../..';

test.each([DuckPond, FishPond])('a server renders a sized poster, the same each time', (Pond) => {
  const html = renderToString(<Pond seed="random" sound showTimer />);
  expect(html).toContain('viewBox="0 0 1000 600"');
  expect(html).not.toContain('<button');
  expect(renderToString(<Pond seed="random" sound showTimer />)).toBe(html);
});

test('the HTML stays small for a full pond, and holds the children', () => {
  const html = renderToString(
    <DuckPond initialDucks={5000}>
      <h1>Hello</h1>
    </DuckPond>,
  );
  expect(html).toContain('<h1>Hello</h1>');
  expect(html.length).toBeLessThan(40_000);
});
