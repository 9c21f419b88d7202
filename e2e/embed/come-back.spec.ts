import { expect } from '@playwright/test';
import { findColour } from '../support/picture';
import { hears, LOADER, STRICT, test } from './site';

const KOI = 'scenery="water" persist="koi" fish-names="Mochi, &lt;b&gt;Yuzu" max-lilies="0"';
const koiIn = (page) =>
  page
    .locator('fish-pond')
    .evaluate(({ pond }) => pond.snapshot().fish.map(({ mass, length, variety }) => [mass, length, variety]));
const feed = (page) =>
  page.locator('fish-pond').evaluate(({ pond }) => (pond.dropFood({ x: 400, y: 300 }), pond.step(1500)));
const massIn = async (page) => (await koiIn(page)).reduce((sum, [mass]) => sum + mass, 0);

test.use({ viewport: { width: 500, height: 400 }, hasTouch: true });

test('koi outlast a closed tab and another box, and a second tab follows', async ({
  page,
  open,
  context,
  complaints,
}) => {
  await open(`${LOADER}<fish-pond ${KOI} paused></fish-pond>`, STRICT);
  await hears(page, 'pond-ready');
  await feed(page);
  const fed = await koiIn(page);
  expect(await massIn(page)).toBe(160);
  const url = page.url();
  await page.goto('about:blank');

  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(url);
  await hears(page, 'pond-ready');
  expect(await koiIn(page)).toEqual(fed);

  const second = await context.newPage();
  await second.setViewportSize({ width: 300, height: 200 });
  await second.goto(url);
  await second.waitForFunction(() => document.querySelector('fish-pond').pond);
  await feed(second);
  await second.close();
  await expect.poll(() => massIn(page)).toBe(170);
  expect(complaints).toEqual([]);
});

test('a tap or the keyboard shows who a koi is, and a tap still feeds it', async ({
  page,
  open,
  complaints,
}) => {
  await open(`${LOADER}<fish-pond ${KOI} fish-speed="0" fish-dash-speed="0"></fish-pond>`, STRICT);
  await hears(page, 'pond-ready');
  const card = page.locator('[part=fish-card]');
  const [mochi, third] = ['Mochi', 'Koi 3'].map((name) => page.getByRole('button', { name }));
  const { x, y, width } = await third.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + width / 2);
  await expect(card).toHaveText(/^Koi 3\w+ · [56]0 g$/);
  const food = await page.locator('fish-pond').evaluate(({ pond }) => pond.save().lastId.food);
  expect(food).toBe(1);
  await page.keyboard.press('Escape');
  await expect(card).toHaveCount(0);

  await mochi.press('ArrowRight');
  await expect(page.getByRole('button', { name: /^<b>Yuzu, \w+ · 50 g$/ })).toBeFocused();
  await expect(card).toHaveText(/^<b>Yuzu\w+ · 50 g$/);
  await expect(card).toBeInViewport({ ratio: 1 });
  expect(complaints).toEqual([]);
});

test('seasons and weather load with their attributes, apply while paused, and give way to own colours', async ({
  page,
  open,
  requests,
  complaints,
}) => {
  await open(`${LOADER}<duck-pond paused></duck-pond>`);
  await hears(page, 'pond-ready');
  const art = () => requests.filter((url) => /seasons|weather/.test(url));
  expect(art()).toEqual([]);
  const count = async (colour) => findColour(await page.locator('duck-pond').screenshot(), colour, 30).count;
  expect(await count([225, 230, 245])).toBeLessThan(3000);

  await page.locator('duck-pond').evaluate((pond) => {
    for (const [name, value] of Object.entries({
      season: 'Winter',
      'time-of-day': '1:30 pm',
      weather: 'snow',
    }))
      pond.setAttribute(name, value);
    for (const name of ['deep', 'midwater']) pond.style.setProperty(`--pond-${name}`, '#c00060');
  });
  await expect.poll(() => count([225, 230, 245])).toBeGreaterThan(8000);
  await expect.poll(() => count([192, 0, 96])).toBeGreaterThan(20_000);
  expect(art()).toHaveLength(2);
  expect(complaints).toEqual([]);
});
