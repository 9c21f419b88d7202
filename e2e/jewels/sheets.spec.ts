// A good sheet that the page cannot use, or cannot use yet.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Route } from '@playwright/test';
import { heard, pageOf, test } from '../embed/site';
import { LEVEL, calls, openPoster, show } from './player';

const SHEET = 'assets/jewels.png';

test('ours stands in for a sheet that does not answer, until it does', async ({ page }) => {
  await page.clock.install();
  const asked = new Promise<Route>((resolve) => page.route('**/slow.png', resolve));
  await openPoster(page, LEVEL);
  await show(page, { ...LEVEL, spriteSheet: '/slow.png' });
  const request = await asked;
  await page.clock.fastForward(3000);
  await expect(page.locator('[part=poster] use')).toHaveCount(25);
  await page.clock.fastForward(7000);
  expect((await calls(page, 'onError'))[1]).toContain('spriteSheet "/slow.png" has not arrived');
  await request.fulfill({ path: SHEET });
  await expect(page.locator('[part=poster] image')).toHaveCount(6);
});

test('from disk, in a sandbox and on another origin, the message gives the cause', async ({
  page,
  site,
  open,
}) => {
  const board = (sheet: string) =>
    pageOf(
      `<jewel-board sprite-sheet="${sheet}"></jewel-board><script src="embed/duck-pond.full.js"></script>`,
    );
  const expectMessage = (pattern: RegExp) =>
    expect.poll(() => heard(page, 'jewels-error')).toContainEqual(expect.stringMatching(pattern));
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  copyFileSync(SHEET, join(site.folder, 'sheet.png'));
  writeFileSync(join(site.folder, 'disk.html'), board('sheet.png'));
  await page.goto(pathToFileURL(join(site.folder, 'disk.html')).href);
  await expectMessage(/exists, .* opened from disk .* data: URL/);

  const url = site.put('/sandboxed.html', board('sheet.png'), {
    'content-security-policy': 'sandbox allow-scripts',
  });
  await page.goto(url);
  await expectMessage(/exists, .* sandboxed frame.*"Access-Control-Allow-Origin: \*"/);

  await open(board(new URL('sheet.png', url.replace('127.0.0.1', 'localhost')).href));
  await expectMessage(/exists, .* on another origin, so it needs CORS/);

  // The remedy that each message gives.
  await open(board(`data:image/png;base64,${readFileSync(SHEET, 'base64')}`));
  await expect(page.locator('[part=poster] image')).toHaveCount(6);
});
