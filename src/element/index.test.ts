// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest';
import './index';

afterEach(() => document.body.replaceChildren());

async function show(html: string) {
  document.body.innerHTML = html;
  const element = document.querySelector('duck-pond')!;
  await vi.waitUntil(() => element.pond, { timeout: 100_000 });
  return element;
}

test('under jsdom with no mocks, it shows the poster and has a pond', async () => {
  const element = await show(
    '<duck-pond maxDucks="8" SEED=“spring pond” avoid=“h1, .cta” show_timer></duck-pond>',
  );
  expect(element.shadowRoot!.querySelector('[part=poster] svg path')).not.toBeNull();
  expect(element.pond!.rules).toMatchObject({ maxDucks: 8, seed: 'spring pond' });
  expect([element.avoid, element.showTimer]).toEqual(['h1, .cta', true]);
});

test('of an attribute and a property, the last one set wins; without either, the preset shows', async () => {
  const element = await show('<duck-pond preset="crowded" max-ducks="8"></duck-pond>');
  const settles = async (maxDucks: number) => {
    await vi.waitFor(() => expect(element.pond!.rules.maxDucks).toBe(maxDucks));
    expect(element.maxDucks).toBe(maxDucks);
  };
  element.setAttribute('max-ducks', '7');
  element.maxDucks = 9;
  await settles(9);
  element.setAttribute('max-ducks', '7');
  await settles(7);
  element.removeAttribute('max-ducks');
  await settles(24);
});

test('moving it keeps its pond, and removing it lets the pond go', async () => {
  const element = await show('<duck-pond></duck-pond><div></div>');
  const { pond } = element;
  document.querySelector('div')!.append(element);
  await Promise.resolve();
  expect(element.pond).toBe(pond);
  element.remove();
  await vi.waitFor(() => expect(element.pond).toBeNull());
  document.body.append(element);
  await vi.waitUntil(() => element.pond);
});
