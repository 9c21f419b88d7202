import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Frame } from '@playwright/test';
import { serveFolder } from '../support/static-server';
import { expectSweep } from '../support/sweep';
import { heard, LOADER, pageOf, STRICT, test } from './site';

test.use({ viewport: { width: 420, height: 700 } });

const LAB = '<pond-lab></pond-lab>';

async function sweepsIn(frame: Frame, runner: string): Promise<void> {
  await expectSweep(frame, runner);
  expect(await heard(frame, 'pond-error')).toEqual([]);
}

test('under a strict policy, a sweep runs in workers', async ({ page, open }) => {
  await open(LOADER + LAB, STRICT);
  await sweepsIn(page.mainFrame(), 'workers');
  expect(await heard(page, 'violation')).toEqual([]);
});

test('from another origin it does too, and in slices if the policy forbids that', async ({ page, site }) => {
  const host = await serveFolder(site.folder);
  const html = pageOf(`<script src="${site.url}/embed/duck-pond.js" async></script>${LAB}`);
  await page.goto(host.put('/open.html', html));
  await sweepsIn(page.mainFrame(), 'workers');
  await page.goto(
    host.put('/strict.html', html, { 'content-security-policy': `default-src 'self' ${site.url}` }),
  );
  await sweepsIn(page.mainFrame(), 'slices');
  host.close();
});

test('the one-file build carries its worker, for a page opened from disk', async ({ page, site }) => {
  const file = join(site.folder, 'lab.html');
  writeFileSync(file, pageOf(`<script src="embed/duck-pond.full.js"></script>${LAB}`));
  await page.goto(pathToFileURL(file).href);
  await sweepsIn(page.mainFrame(), 'workers');
});

test('the iframe page shows a lesson and sweeps in a sandbox', async ({ page, open }) => {
  const src = '/embed/iframe.html?widget=lab&lesson=Carrying-Capacity';
  await open(`<iframe sandbox="allow-scripts" src="${src}" width="400" height="680"></iframe>`);
  const frame = await (await page.waitForSelector('iframe')).contentFrame();
  await expect(frame!.locator('[part~=question]')).toBeVisible();
  await sweepsIn(frame!, 'workers');
});
