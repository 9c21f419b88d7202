import { expect } from '@playwright/test';
import { heard, hears, STRICT, test } from './site';

test('the iframe page takes options from its query, and fills a sandboxed frame', async ({
  page,
  open,
  complaints,
}) => {
  const src = '/embed/iframe.html?widget=koi&fishCount=5&seed=a+b&amp;amp;theme=Night&paused';
  await open(`<iframe sandbox="allow-scripts" src="${src}" width="300" height="220"></iframe>`);
  const frame = page.frames()[1];
  await hears(frame, 'pond-ready');
  const shown = await frame.evaluate(() => {
    const { pond, theme, offsetWidth, offsetHeight } = document.querySelector('fish-pond')!;
    return { ...pond!.rules, theme, offsetWidth, offsetHeight };
  });
  expect(shown).toMatchObject({
    fishCount: 5,
    seed: 'a b',
    theme: 'night',
    offsetWidth: 300,
    offsetHeight: 220,
  });
  expect(complaints).toEqual([]);
});

test('jewels are playable in a sandbox, where storage throws', async ({ page, open, complaints }) => {
  await open(
    '<iframe sandbox="allow-scripts" src="/embed/iframe.html?widget=jewels" width="300" height="340"></iframe>',
  );
  const frame = page.frames()[1];
  await hears(frame, 'jewels-ready');
  await frame.evaluate(() => {
    const game = document.querySelector('jewel-board')!.game!;
    const { from, to } = game.hint()!;
    game.swap(from, to);
  });
  await expect(frame.locator('[part~=high-score]')).toContainText(/[1-9]/);
  expect(complaints).toEqual([]);
});

test('the configurator’s snippets, pasted into a page, give the pond that it shows', async ({
  page,
  context,
  site,
  open,
  complaints,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.route('**/configurator.html', async (route) => {
    await route.fulfill({
      response: await route.fetch(),
      headers: { 'content-type': 'text/html', ...STRICT },
    });
  });
  await page.goto(`${site.url}/embed/configurator.html`);
  await page.getByRole('slider', { name: 'Max ducks' }).fill('12');
  await page.getByLabel('Birth interval, as a number').fill('0,5');
  await page.getByRole('slider', { name: 'Duck size', exact: true }).fill('30');
  await page.getByRole('slider', { name: 'Duck size', exact: true }).fill('40');
  await page.getByRole('radio', { name: 'night' }).check();
  const rules = (frame = page.mainFrame()) =>
    frame.evaluate(() => document.querySelector('duck-pond')?.pond?.rules);
  await expect.poll(() => rules()).toMatchObject({ maxDucks: 12, birthInterval: 0.5, duckSize: 40 });
  // A pond takes the shape of its box.
  const previewed = { ...(await rules()), pondWidth: 1000, pondHeight: 600 };

  const copy = async (format: string) => {
    await page.getByRole('radio', { name: format }).check();
    await page.getByRole('button', { name: 'Copy' }).click();
    await expect(page.getByText('Copied')).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  expect(await copy('React')).toContain('<DuckPond maxDucks={12} birthInterval={0.5} theme="night" />');
  const pasted = (await copy('HTML')) + (await copy('iframe'));
  await page.getByLabel('Files are hosted at').fill('example.com/pond');
  await expect(page.locator('code')).toContainText('https://example.com/pond/iframe.html?max-ducks=12');
  expect([...(await heard(page, 'violation')), ...complaints]).toEqual([]);

  await open(`<div style="width:300px">${pasted}</div>`);
  await expect.poll(() => rules()).toEqual(previewed);
  await expect.poll(() => rules(page.frames()[1])).toEqual(previewed);
});
