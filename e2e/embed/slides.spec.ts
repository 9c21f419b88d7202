// The elements on the slides of a real reveal.js deck, which listens to every key and swipe.
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { root } from '../../scripts/lib/entries';
import { hears, LOADER, test, withoutScenes } from './site';

test.use({ viewport: { width: 1000, height: 900 }, hasTouch: true });
test.beforeEach(({ site }) => {
  for (const file of ['reveal.js', 'reveal.css'])
    site.put(`/${file}`, readFileSync(`${root}node_modules/reveal.js/dist/${file}`, 'utf8'));
});

const deckWith = (
  slide: string,
) => `${LOADER}<link rel="stylesheet" href="/reveal.css"><script src="/reveal.js"></script>
  <div class="reveal"><div class="slides"><section>Before</section><section>${slide}</section><section>After</section></div></div>
  <script>Reveal.initialize({ width: 1000, height: 900, transition: 'none', controls: false }).then(() => Reveal.slide(1))</script>`;

const AS_IT_WAS = { slide: 1, isBlack: false };
const deck = (page: Page) => page.evaluate('({ slide: Reveal.getIndices().h, isBlack: Reveal.isPaused() })');

async function swipe(page: Page, x: number, y: number, across: number) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x, y }]);
  for (let step = 1; step <= 4; step++) await touch('touchMove', [{ x: x + (across * step) / 4, y }]);
  await touch('touchEnd', []);
}

test('the lab’s fields, sliders, tabs and buttons keep their keys and drags', async ({ page, open }) => {
  await withoutScenes(page);
  await open(deckWith('<pond-lab sliders="lilyInterval"></pond-lab>'));
  await hears(page, 'pond-error');
  const field = page.getByRole('textbox').first();
  await field.selectText();
  await page.keyboard.type('0.5');
  await expect(field).toHaveValue('0.5');
  await page.keyboard.press('Enter');

  const slider = page.getByRole('slider', { name: /lil/i });
  await slider.press('ArrowRight');
  expect(Number(await slider.inputValue())).toBeGreaterThan(0.5);
  const { x, y, height } = (await slider.boundingBox())!;
  await swipe(page, x + 10, y + height / 2, 120);
  const chart = (await page.locator('.u-over').boundingBox())!;
  await swipe(page, chart.x + chart.width - 10, chart.y + 40, -200);
  await page.getByRole('button', { name: 'Play', exact: true }).press('Space');
  await expect(page.getByRole('button', { name: 'Pause', exact: true })).toBeVisible();
  await page.getByRole('tab').first().press('ArrowRight');
  expect(await deck(page)).toEqual(AS_IT_WAS);

  // What a control has no use for is still the deck's.
  await page.getByRole('button', { name: 'Pause', exact: true }).press('ArrowRight');
  expect(await deck(page)).toMatchObject({ slide: 2 });
});

test('a board keeps its arrows and drags', async ({ page, open }) => {
  await withoutScenes(page);
  await open(deckWith('<jewel-board style="width:500px"></jewel-board>'));
  await hears(page, 'jewels-error');
  const grid = page.getByRole('grid');
  for (const key of ['ArrowRight', 'ArrowDown', 'Space', 'Space', 'Home', 'End']) await grid.press(key);
  const { x, y } = (await grid.boundingBox())!;
  await swipe(page, x + 200, y + 200, -100);
  expect(await deck(page)).toEqual(AS_IT_WAS);
});

test('a pond keeps its ring’s keys, and leaves swipes and its children’s keys to the deck', async ({
  page,
  open,
}) => {
  await open(deckWith('<duck-pond quality="low" style="height:200px"><button>Own</button></duck-pond>'));
  await hears(page, 'pond-ready');
  const ring = page.locator('[part=marker]');
  for (const key of ['ArrowRight', 'Space']) await ring.press(key);
  expect(await page.evaluate(() => document.querySelector('duck-pond')!.pond!.snapshot().food)).toHaveLength(
    1,
  );
  expect(await deck(page)).toEqual(AS_IT_WAS);
  await page.getByRole('button', { name: 'Own' }).press('Space');
  expect(await deck(page)).toMatchObject({ slide: 2 });
  await page.evaluate('Reveal.slide(1)');
  await swipe(page, 500, 450, -200);
  expect(await deck(page)).toMatchObject({ slide: 2 });
});
