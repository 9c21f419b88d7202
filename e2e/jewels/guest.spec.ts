// The board on pages that wrap, turn, mirror or translate it.
import { expect, test } from '@playwright/test';
import { LEVEL, calls, openPoster, partOf, playHint, scoreOf, settled, show } from './player';

test.use({ viewport: { width: 360, height: 440 } });

test('in a form, no key or button submits it', async ({ page }) => {
  await openPoster(page, { ...LEVEL, moveLimit: 2, timeLimit: 600, sound: true });
  const form = await page.evaluateHandle(() => {
    const form = document.body.appendChild(document.createElement('form'));
    form.append(document.getElementById('root')!, document.createElement('button'));
    form.onsubmit = (event) => (event.preventDefault(), (form.dataset.submitted = 'yes'));
    return form;
  });
  await playHint(page);
  const parts = ['board', 'hint-button', 'mute-button', 'pause-button', 'resume-button', 'restart-button'];
  for (const part of [...parts, 'confirm-restart-button']) await partOf(page, part).press('Enter');
  await playHint(page);
  await playHint(page);
  await partOf(page, 'play-again-button').click();
  expect(await form.evaluate((element) => element.dataset.submitted)).toBeUndefined();
});

test('the pointer finds its cell and its way under any transform', async ({ page }) => {
  await openPoster(page, { ...LEVEL, seed: 1 });
  for (const transform of [
    'rotate(-20deg) scale(0.53)',
    'scale(-0.8, 0.8) rotate(90deg)',
    'perspective(300px) rotateY(45deg) scale(0.6)',
  ]) {
    const centres = await page.evaluate((value) => {
      document.getElementById('root')!.style.transform = value;
      window.game.restart();
      window.calls.onMatch.length = 0;
      const boxes = [...document.querySelectorAll('[role=gridcell]')].map((cell) =>
        cell.getBoundingClientRect(),
      );
      return boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2] as const);
    }, transform);
    for (const [place, name] of [
      [4, /column 5, row 1/],
      [16, /column 2, row 4/],
    ] as const) {
      await page.mouse.click(...centres[place]);
      await expect(page.locator('[aria-selected=true]'), transform).toHaveAccessibleName(name);
    }
    await page.mouse.move(...centres[12]);
    await page.mouse.down();
    await page.mouse.move(...centres[13]);
    await page.mouse.up();
    await settled(page);
    expect((await calls(page, 'onMatch'))[0].cells).toMatchObject([{ x: 3 }, { x: 3 }, { x: 3 }]);
  }
});

test('right to left, arrows go the way they point and reach every block', async ({ page }) => {
  await openPoster(page, {
    shape: '####..../####..../####..../####..../....####/....####/....####/....####',
  });
  await page.evaluate(() => (document.dir = 'rtl'));
  const cursor = page.locator('[data-cursor]');
  const before = (await cursor.boundingBox())!;
  await page.getByRole('grid').focus();
  for (let i = 0; i < 5; i++) await page.keyboard.press('ArrowRight');
  await expect(cursor).toHaveAccessibleName(/column 6, row 5/);
  expect((await cursor.boundingBox())!.x).toBeCloseTo(before.x + 5 * before.width, 0);
});

test('right to left, a label keeps its marks at its end', async ({ page }) => {
  await openPoster(page, { ...LEVEL, moveLimit: 1, labels: { newHighScore: 'שיא חדש!' } });
  await playHint(page);
  const [first, last] = await page.getByText('שיא חדש!', { exact: true }).evaluate(({ firstChild }) =>
    [0, 7].map((at) => {
      const range = new Range();
      range.setStart(firstChild!, at);
      range.setEnd(firstChild!, at + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(last).toBeLessThan(first - 30);
  const start = (await page.getByText('שיא חדש!', { exact: true }).boundingBox())!.x;
  expect(last).toBeCloseTo(start, 0);
});

test('figures and screens stay live under a translator', async ({ page }) => {
  await openPoster(page, { ...LEVEL, moveLimit: 2 });
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    });
  await translate();
  await playHint(page);
  await expect(partOf(page, 'band')).toHaveText(
    `Moves 1Best ${await scoreOf(page)}Score ${await scoreOf(page)}`,
  );
  await page.evaluate(() => window.game.pause());
  await expect(partOf(page, 'pause-screen')).toHaveText('PausedResume');
  await translate();
  await partOf(page, 'restart-button').click();
  await expect(partOf(page, 'pause-screen')).toHaveText('Restart?ResumeRestart');
  await translate();
  await show(page, { ...LEVEL, moveLimit: 1 });
  await expect(partOf(page, 'game-over')).toHaveText(/^Game over\d+New high score!Play again$/);
});
