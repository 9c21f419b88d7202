import { expect } from '@playwright/test';
import { hears, LOADER, STRICT, test } from './site';

const STILL = 'scenery="water" min-speed="0" max-speed="0" fish-count="0" max-lilies="0"';
const lilies = (page) => page.locator('duck-pond').evaluate(({ pond }) => pond.stats().lilies);

async function clickFirstDuck(page) {
  const { x, y } = await page.locator('duck-pond').evaluate((element) => {
    const [duck] = element.pond.snapshot().ducks;
    const { left, top, width } = element.getBoundingClientRect();
    return { x: left + (duck.x * width) / 1000, y: top + (duck.y * width) / 1000 };
  });
  await page.mouse.click(x, y);
}

test.use({ viewport: { width: 500, height: 400 } });

test('attributes give the flock and the chief, live and under a strict policy', async ({
  page,
  open,
  complaints,
}) => {
  await open(`${LOADER}<duck-pond ${STILL} ducks="Ana, Bo, Chidi" chief="Ana"></duck-pond>`, STRICT);
  await hears(page, 'pond-ready');
  await expect(page.locator('[part~=chief-tag]')).toHaveText('Ana');
  await page.evaluate(() =>
    addEventListener('pond-duck-click', ({ detail }) => (document.title = detail.key)),
  );
  await clickFirstDuck(page);
  await expect(page).toHaveTitle('Ana');
  expect(await lilies(page)).toBe(0);

  await page.locator('duck-pond').evaluate((pond) => {
    pond.setAttribute('ducks', '["Bo", {"key": 7, "label": "Dara <b>", "color": "gold"}]');
    pond.setAttribute('chief', '7');
  });
  await expect(page.locator('[part~=tag]')).toHaveText(['Bo', 'Dara <b>']);
  await expect(page.locator('[part~=chief-tag]')).toBeVisible();
  await page.getByRole('button', { name: 'Bo' }).press('ArrowRight');
  await expect(page.getByRole('button', { name: 'Dara <b>, chief' })).toBeFocused();
  await page
    .locator('duck-pond')
    .evaluate((pond) => Object.assign(pond, { ducks: [{ key: 1, label: 'Eve' }], chief: '' }));
  await expect(page.locator('[part=tag]')).toHaveText(['Eve']);
  expect(complaints).toEqual([]);
});

test('with no list, a click on a duck feeds as ever unless it is cancelled, and no code for lists loads', async ({
  page,
  open,
  requests,
}) => {
  await open(`${LOADER}<duck-pond ${STILL}></duck-pond>`);
  await hears(page, 'pond-ready');
  const meals = () =>
    page.locator('duck-pond').evaluate(({ pond }) => pond.stats().lilies + pond.stats().meals);
  await clickFirstDuck(page);
  expect(await meals()).toBe(1);
  await page.evaluate(() => addEventListener('pond-duck-click', (event) => event.preventDefault()));
  await clickFirstDuck(page);
  expect(await meals()).toBe(1);
  await expect(page.getByRole('toolbar')).toHaveCount(0);
  expect(requests.filter((url) => /animals|individuals/i.test(url))).toEqual([]);
});
