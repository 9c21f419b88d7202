import { expect } from '@playwright/test';
import type { PondElement } from '../../src/element';
import { countColours } from '../support/picture';
import { heard, hears, LOADER, test } from './site';

test.use({ viewport: { width: 516, height: 420 } });

test('the pasted snippet gives a running pond', async ({ page, open, complaints }) => {
  await open(`${LOADER}<duck-pond max-ducks="8" seed="spring"></duck-pond>`);
  await hears(page, 'pond-ready');
  const element = page.locator('duck-pond');
  expect(await element.evaluate((e: PondElement) => e.pond!.rules)).toMatchObject({
    maxDucks: 8,
    seed: 'spring',
  });
  expect(await element.boundingBox()).toMatchObject({ width: 500, height: 300 });
  await page.waitForFunction(() => document.querySelector('duck-pond')!.pond!.stats().time > 0.1);
  await page.getByRole('button', { name: 'Pause' }).click();
  expect(countColours(await element.screenshot())).toBeGreaterThan(100);

  await element.evaluate((e: PondElement) => e.pond!.step(2000));
  expect((await heard(page, 'pond-eat'))[0]).toMatchObject({ duckId: expect.any(Number) });
  expect(await heard(page, 'pond-ready')).toHaveLength(1);
  expect(complaints).toEqual([]);
});

test('attributes and properties apply live, and move no duck', async ({ page, open }) => {
  await open(
    `<duck-pond paused></duck-pond><script>document.querySelector('duck-pond').lilySize = 44</script>${LOADER}`,
  );
  await hears(page, 'pond-ready');
  const { before, after, rules } = await page.locator('duck-pond').evaluate(async (element: PondElement) => {
    element.pond!.step(300);
    const before = element.pond!.snapshot();
    element.setAttribute('maxDucks', ' 6 ');
    element.setAttribute('birth-interval', '0,5s');
    element.followChief = false;
    element.showTimer = true;
    await Promise.resolve();
    return { before, after: element.pond!.snapshot(), rules: element.pond!.rules };
  });
  expect(rules).toMatchObject({ lilySize: 44, maxDucks: 6, birthInterval: 0.5, followChief: false });
  expect(after.ducks).toEqual(before.ducks);
  await expect(page.locator('[part~=timer]')).toBeVisible();
});

test('a bad attribute is named once, and the pond runs on its default', async ({
  page,
  open,
  complaints,
}) => {
  await open(`${LOADER}<duck-pond paused max-ducks="1,000" min-speed="90" max-speed="10"></duck-pond>`);
  await hears(page, 'pond-ready');
  await page.evaluate(() => document.querySelector('duck-pond')!.setAttribute('theme', 'night'));
  expect((await heard(page, 'pond-error')).sort()).toEqual([
    expect.stringMatching(/max-ducks is ambiguous.*default, 5/),
    expect.stringMatching(/min-speed.*max-speed/),
  ]);
  expect(complaints).toHaveLength(2);
  expect(await page.evaluate(() => document.querySelector('duck-pond')!.maxDucks)).toBe(5);
});

test('a fish pond has koi and no ducks, and a jewel board plays', async ({ page, open, complaints }) => {
  await open(
    `${LOADER}<fish-pond paused style="width:200px"></fish-pond><jewel-board columns="6" style="width:220px"></jewel-board>`,
  );
  await hears(page, 'pond-ready');
  await hears(page, 'jewels-ready');
  expect(await page.evaluate(() => document.querySelector('fish-pond')!.pond!.stats())).toMatchObject({
    ducks: 0,
    fish: 3,
  });
  expect(countColours(await page.locator('jewel-board').screenshot())).toBeGreaterThan(100);
  const { from, to } = await page.evaluate(() => document.querySelector('jewel-board')!.game!.hint()!);
  const cell = ({ x, y }: typeof from) => page.getByRole('gridcell').nth(y * 6 + x);
  await cell(from).dragTo(cell(to), { steps: 4 });
  await hears(page, 'jewels-match');
  expect(complaints).toEqual([]);
});

test('the page’s CSS reaches its own children and ::part, and nothing else', async ({ page, open }) => {
  await open(`${LOADER}<style>
    body { font: italic 40px/3 serif; color: rgb(200, 0, 0); letter-spacing: 9px; text-transform: uppercase }
    button, canvas, svg, div { display: none !important }
    duck-pond::part(pause-button) { background: rgb(1, 2, 3) }
  </style><duck-pond paused show-timer><p>Ours</p></duck-pond><jewel-board style="width:200px"></jewel-board>`);
  await hears(page, 'pond-ready');
  await hears(page, 'jewels-ready');
  await expect(page.locator('duck-pond canvas')).toBeVisible();
  await expect(page.locator('[part~=pause-button]')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(page.getByText('Ours')).toHaveCSS('letter-spacing', '9px');
  for (const part of ['timer', 'score']) {
    await expect(page.locator(`[part~=${part}]`)).toHaveCSS('text-transform', 'none');
    await expect(page.locator(`[part~=${part}]`)).toHaveCSS('font-style', 'normal');
  }
});

test('markup in a label or a seed stays text', async ({ page, open }) => {
  const markup = '<img src=x>';
  await open(`${LOADER}<duck-pond start-screen seed="${markup}" labels='{"start":"${markup}"}'></duck-pond>`);
  await expect(page.getByRole('button')).toHaveText(markup);
  await expect(page.locator('img')).toHaveCount(0);
});

test('children stay usable, and ducks keep clear of those that avoid names', async ({ page, open }) => {
  await open(`${LOADER}<style>h1 { position: absolute; margin: 0; left: 150px; top: 100px; width: 150px; height: 80px }</style>
    <duck-pond avoid="h1, .cta" pond-width="1000" pond-height="600" initial-ducks="10" preset="calm">
    <h1>Hello</h1><button class="cta" onclick="this.textContent = 'Done'">Go</button></duck-pond>`);
  await hears(page, 'pond-ready');
  await page.getByText('Go', { exact: true }).click();
  await expect(page.locator('.cta')).toHaveText('Done');
  await page.getByText('Hello').dblclick({ position: { x: 20, y: 15 } });
  expect(await page.evaluate(() => String(getSelection()))).toContain('Hello');
  expect(await page.evaluate(() => document.querySelector('duck-pond')!.pond!.snapshot().food)).toEqual([]);

  // The pond is drawn at half its size.
  const intrusions = (left: number) =>
    page.evaluate((left) => {
      const pond = document.querySelector('duck-pond')!.pond!;
      let count = 0;
      for (let look = 0; look < 200; look++) {
        pond.step(20);
        const { ducks, fish } = pond.snapshot();
        count += [...ducks, ...fish].filter(
          ({ x, y }) => x > left * 2 && x < left * 2 + 300 && y > 200 && y < 360,
        ).length;
      }
      return count;
    }, left);
  await expect.poll(() => intrusions(150)).toBe(0);
  await page.locator('h1').evaluate((h1) => (h1.style.left = '280px'));
  await expect.poll(() => intrusions(280)).toBe(0);
  await expect.poll(() => intrusions(130)).toBeGreaterThan(0);
});
