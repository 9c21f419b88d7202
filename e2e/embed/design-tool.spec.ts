import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { findViolations } from '../support/accessibility';
import { test, withoutScenes } from './site';

test.use({ viewport: { width: 900, height: 640 } });
test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

const svg = (body: string) => ({
  name: 'logo.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 60">${body}</svg>`),
});
const RING = svg(
  '<g transform="translate(50 30)"><circle r="20" fill="none" stroke="navy" stroke-width="16"/></g>',
);
const previewOf = (page: Page) => page.locator('.preview duck-pond');
const pathOf = (page: Page) => previewOf(page).evaluate(({ pond }: any) => pond?.rules.shorePath);

test('it opens on a gallery, and a design lives in the address', async ({ page, site, complaints }) => {
  await withoutScenes(page);
  await page.goto(`${site.url}/embed/configurator.html`);
  const designs = page.getByRole('list', { name: 'Designs to start from' }).getByRole('button');
  await expect(designs).toHaveCount(12);
  expect(await findViolations(page)).toEqual([]);
  await designs.getByText('Bath time').click();
  await page.getByLabel('Brand colour').fill('#00a86b');
  await page.getByLabel('A word for the shore').fill('Ab');
  await expect(page.getByLabel('Max ducks', { exact: true })).toBeHidden();
  await expect(page).toHaveURL(/shore-path=M/);
  const snippet = await page.locator('code').textContent();
  await page.reload();
  await expect(page.locator('code')).toHaveText(snippet!);
  expect(await findViolations(page)).toEqual([]);
  await page.goBack();
  await expect(designs).toHaveCount(12);
  expect(complaints.filter((text) => !/still picture|ERR_FAILED/.test(text))).toEqual([]);
});

test('a logo becomes the shore, strokes and transforms too, and a file that is none says so', async ({
  page,
  site,
}) => {
  await withoutScenes(page);
  await page.goto(`${site.url}/embed/configurator.html#widget=ducks`);
  const drop = page.getByLabel('Or drop a logo here');
  await drop.setInputFiles(RING);
  await expect.poll(() => pathOf(page)).toMatch(/^M[^M]+M[^M]+$/);
  // Food for the island in the middle falls on the water round it.
  const moved = () =>
    previewOf(page).evaluate(({ pond }: any) => {
      const [x, y] = [pond.rules.pondWidth / 2, pond.rules.pondHeight / 2];
      pond.dropFood({ x, y });
      const food = pond.snapshot().food.at(-1);
      return Math.hypot(food.x - x, food.y - y);
    });
  await expect.poll(() => moved().catch(() => 0)).toBeGreaterThan(100);
  await drop.setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') });
  await expect(page.getByText('logo.png cannot be read as')).toBeVisible();
  await drop.setInputFiles(svg('<rect x="1" y="1" width="98" height="58" fill="none" stroke="red"/>'));
  await expect(page.getByText('Shore path is too thin for a duck')).toBeVisible();
  await expect(page.locator('code')).not.toContainText('shore-path');
});

test('the preview takes a phone’s width, and tells the headline’s contrast', async ({ page, site }) => {
  await page.goto(`${site.url}/embed/configurator.html#widget=ducks&headline=Hello&rock-count=0`);
  await page.getByRole('radio', { name: 'Phone' }).check();
  await expect.poll(() => previewOf(page).evaluate((pond: HTMLElement) => pond.offsetWidth)).toBe(360);
  await expect(page.getByText(/Headline contrast [4-9]\.\d:1, easy to read/)).toBeVisible();
  await page.getByLabel('Headline colour').fill('#14506f');
  await expect(page.getByText(/Headline contrast 1\.\d:1, too low/)).toBeVisible();
});

test('the poster is a true picture, and the one file works from disk', async ({
  page,
  site,
  context,
}, info) => {
  await page.goto(`${site.url}/embed/configurator.html#widget=ducks&box=strip&scenery=water&shore=kidney`);
  await page
    .getByLabel('Drop a duck image here')
    .setInputFiles(svg('<circle cx="50" cy="30" r="20" fill="#f00"/>'));
  await expect(page.locator('code')).toContainText('duck-image="data:image/svg+xml');
  const save = async (button: string) => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: button }).click(),
    ]);
    const file = info.outputPath(download.suggestedFilename());
    await download.saveAs(file);
    return file;
  };
  const poster = readFileSync(await save('Download poster')).toString('base64');
  const seen = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/webp;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const red = data.filter((value, at) => at % 4 === 0 && value > 220 && data[at + 1] < 60).length;
    return { size: [image.width, image.height], corner: data[3], hasDucks: red > 100 };
  }, poster);
  expect(seen).toEqual({ size: [1440, 96], corner: 0, hasDucks: true });

  const file = await save('Download as one file');
  const offline = await context.newPage();
  const heard: string[] = [];
  offline.on('console', (message) => message.type() === 'error' && heard.push(message.text()));
  offline.on('request', (request) => request.url().startsWith('http') && heard.push(request.url()));
  await offline.goto(pathToFileURL(file).href);
  await offline.waitForFunction(() => (document.querySelector('duck-pond') as any).pond?.stats().time);
  expect(await offline.locator('duck-pond').evaluate(({ pond }: any) => pond.rules.shore)).toBe('kidney');
  expect(heard).toEqual([]);
});
