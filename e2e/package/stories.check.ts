import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { root } from '../../scripts/lib/entries';
import { findViolations } from '../support/accessibility';
import { newProject, run, test } from './project';

test('every story draws, and axe finds nothing in any', async ({ page, serve, errors }) => {
  const folder = newProject();
  await run(`npx storybook build --quiet --output-dir "${folder}"`, root);
  const { url } = await serve(folder);
  const ids = Object.keys(JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8')).entries);
  expect(ids[0], 'the story that `npm start` opens on').toBe('duck-pond--playground');

  // Still pictures leave the processor to axe.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 520, height: 700 });
  for (const id of ids) {
    await page.goto(`${url}/iframe.html?id=${id}&globals=a11y.manual:!true`);
    await expect(page.locator('#storybook-root > :visible').first()).toBeVisible();
    if (await page.locator('[part=poster], canvas').count())
      await expect(page.locator('canvas').first()).toBeAttached();
    expect.soft(await findViolations(page, '#storybook-root'), id).toEqual([]);
    expect.soft(errors.splice(0), id).toEqual([]);
  }
});
