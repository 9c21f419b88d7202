// A game or its result is never lost to a press that was meant for something else.
import { expect, test } from '@playwright/test';
import { LEVEL, centreOf, openPoster, partOf, playHint, scoreOf, statusOf } from './player';

test.use({ viewport: { width: 360, height: 440 } });

test('keys and clicks that go on as time runs out leave the result', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openPoster(page, { ...LEVEL, timeLimit: 600, style: { marginBottom: 2000 } });
  await playHint(page);
  const score = await scoreOf(page);
  await page.getByRole('grid').focus();
  await page.clock.pauseAt(3_600_000);
  await expect(partOf(page, 'game-over')).toBeFocused();

  const button = partOf(page, 'play-again-button');
  const { x, y } = await button.evaluate((element) => element.getBoundingClientRect().toJSON());
  const click = () => page.mouse.click(x + 40, y + 15);
  const keys = ['Enter', 'Space', 'ArrowDown'].map((key) => () => page.keyboard.press(key));
  for (const press of [...keys, click, click, ...keys]) {
    await press();
    await page.clock.runFor(400);
  }
  expect([await statusOf(page), await scoreOf(page), await page.evaluate(() => scrollY)]).toEqual([
    'over',
    score,
    0,
  ]);

  await page.clock.resume();
  await expect(button).toBeFocused();
  await click();
  expect([await statusOf(page), await scoreOf(page)]).toEqual(['ready', 0]);
});

test('Restart asks only when there is a game to lose, and the clock waits for the answer', async ({
  page,
}) => {
  await openPoster(page, { ...LEVEL, timeLimit: 600 });
  const question = page.getByRole('alertdialog', { name: 'Restart?' });
  await partOf(page, 'restart-button').click();
  expect(await statusOf(page)).toBe('ready');
  await playHint(page);
  const score = await scoreOf(page);

  await partOf(page, 'restart-button').dblclick();
  await expect(question).toBeVisible();
  expect([await statusOf(page), await scoreOf(page)]).toEqual(['paused', score]);
  await question.getByRole('button', { name: 'Resume' }).click();
  await expect(page.getByRole('grid')).toBeFocused();

  // A held key neither answers nor dismisses it.
  await partOf(page, 'restart-button').focus();
  for (let i = 0; i < 3; i++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(question.getByRole('button', { name: 'Resume' })).toBeFocused();
  await page.keyboard.press('Escape');
  expect([await statusOf(page), await scoreOf(page)]).toEqual(['ready', score]);

  await partOf(page, 'pause-button').click();
  await expect(partOf(page, 'pause-screen')).toHaveAccessibleName('Paused');
  await partOf(page, 'restart-button').click();
  await question.getByRole('button', { name: 'Restart' }).click();
  expect([await statusOf(page), await scoreOf(page)]).toEqual(['ready', 0]);
});

test('with no WebGL the clock waits off screen', async ({ page }) => {
  await page.clock.install();
  await openPoster(page, { ...LEVEL, timeLimit: 600, style: { marginBottom: 2000 } });
  await page.mouse.click(...(await centreOf(page, 0, 0)));
  for (const [top, runs] of [
    [1500, false],
    [0, true],
  ] as const) {
    const before = await page.evaluate(async (top) => {
      scrollTo(0, top);
      // An observer made after the board's is told after it.
      await new Promise((resolve) => new IntersectionObserver(resolve).observe(document.body));
      return window.game.timeLeft!;
    }, top);
    await page.clock.fastForward(100_000);
    expect(before - (await page.evaluate(() => window.game.timeLeft!)) >= 99).toBe(runs);
  }
});
