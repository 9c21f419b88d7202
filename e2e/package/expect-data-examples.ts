import { expect, type Page } from '@playwright/test';
import { countColours } from '../support/picture';

export async function expectTeamRuns(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await expect(page.locator('[part=poster]')).toHaveCount(0);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('checkbox', { name: 'Farah' }).check();
  await expect(page.locator('[part~=chief-tag]')).toHaveText('Farah · 9');
  await page.locator('[part~=chief-tag]').click();
  await expect(page.getByRole('button', { name: 'Farah · 10, chief' })).toBeAttached();
  await page.getByRole('checkbox', { name: 'Farah' }).uncheck();
  await expect(page.locator('[part~=chief-tag]')).toHaveText('Ana · 7');
}

export async function expectGardenRuns(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.getByRole('button', { name: 'Pause' }).click();
  const { width, height } = page.viewportSize()!;
  const [x, y] = [width / 2, height / 2];
  const tapBesideBoat = async () => {
    await page.mouse.click(x + 80, y);
    const news = await page.locator('#news').textContent();
    return /A tap at (\d+), (\d+)/.exec(news!)?.slice(1).map(Number);
  };
  await expect.poll(tapBesideBoat).toEqual([707, 300]);
  expect(countColours(await page.screenshot())).toBeGreaterThan(300);
  await page.mouse.click(x, y - 3);
  await expect(page.locator('#news')).toHaveText('Turns of the boat: 1.');

  // Half a turn of the camera puts the pond's left on the right.
  await page.mouse.move(x - height / 4, height - 30);
  await page.mouse.down();
  await page.mouse.move(x + height / 4, height - 30, { steps: 2 });
  await page.mouse.up();
  await expect.poll(tapBesideBoat).toEqual([expect.closeTo(293, -1.7), expect.any(Number)]);
}
