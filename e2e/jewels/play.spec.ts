import AxeCore from 'axe-core';
import { expect, test } from '@playwright/test';
import {
  LEVEL,
  calls,
  centreOf,
  drag,
  expectScreenToShowGame,
  kindsOf,
  kindsOnScreen,
  openBoard,
  scoreOf,
  settled,
} from './player';

test.use({ viewport: { width: 360, height: 440 } });

const firstMatch = async (page: Parameters<typeof calls>[0]) => {
  await expect.poll(() => calls(page, 'onMatch'), { intervals: [50] }).not.toHaveLength(0);
  const [match] = await page.evaluate(() => window.calls.onMatch.splice(0));
  return match.cells.map(({ x, y }: { x: number; y: number }) => `${x}${y}`).join(' ');
};
const restart = (page: Parameters<typeof calls>[0]) =>
  page.evaluate(() => {
    window.game.restart();
    window.calls.onMatch.length = 0;
  });

test('the mouse plays in all four directions, and the screen follows the game', async ({ page }) => {
  const problems = await openBoard(page, { ...LEVEL, seed: 1 });
  await expectScreenToShowGame(page);
  for (const [way, matched] of [
    [[-1, 0], '11 12 13'],
    [[1, 0], '31 32 33'],
    [[0, -1], '11 21 31'],
    [[0, 1], '13 23 33'],
  ] as const) {
    await restart(page);
    await drag(page, [2, 2], [...way]);
    expect(await firstMatch(page)).toBe(matched);
  }
  await expectScreenToShowGame(page);
  await expect(page.locator('[part=score]')).toHaveText(`Score ${await scoreOf(page)}`);
  await expect(page.getByRole('status')).toHaveText(/^\d+ points\. Score \d+\./);
  const [score, grid] = await Promise.all(
    ['score', 'board'].map((part) => page.locator(`[part=${part}]`).boundingBox()),
  );
  expect(score!.y + score!.height).toBeLessThan(grid!.y);
  expect(score!.x).toBeGreaterThan(grid!.x + grid!.width * 0.6);
  expect(problems).toEqual([]);
});

test('a jewel follows the pointer, and springs back from a drop that makes no match', async ({ page }) => {
  await openBoard(page, LEVEL);
  const before = await kindsOf(page);
  await drag(page, [0, 0], [1.6, 0.3], false);
  await expect.poll(() => kindsOnScreen(page)).toEqual([before[1], before[0], ...before.slice(2)]);
  await page.mouse.up();
  await expect(page.getByRole('status')).toHaveText('No match.');
  // Too short a pull is neither a move nor a tap.
  await drag(page, [2, 2], [0.25, 0]);
  await expectScreenToShowGame(page);
  await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(0);
  expect([await kindsOf(page), await scoreOf(page)]).toEqual([before, 0]);
});

test('frantic input and a restart during a drop leave the screen and the game agreed', async ({ page }) => {
  const problems = await openBoard(page, {
    shape: '######/######/##..##/######/######/.####.',
    kinds: 5,
    seed: 2,
  });
  for (let round = 0; round < 3; round++) {
    await settled(page);
    const { from, to } = (await page.evaluate(() => window.game.hint()))!;
    await drag(page, [from.x, from.y], [to.x - from.x, to.y - from.y]);
    if (round === 0) await page.evaluate(() => window.game.restart());
    await drag(page, [1, 3], [0, 1]);
    for (const key of ['Enter', 'ArrowRight']) await page.keyboard.press(key);
  }
  await expectScreenToShowGame(page);
  expect(await scoreOf(page)).toBeGreaterThan(0);
  expect(problems).toEqual([]);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a swipe plays without scrolling the page, and so does tap then tap', async ({ page }) => {
    await openBoard(page, { ...LEVEL, seed: 1, style: { marginBottom: 2000 } });
    const touch = await page.context().newCDPSession(page);
    for (const [type, row] of [
      ['touchStart', 2],
      ['touchMove', 1.6],
      ['touchMove', 1.1],
    ] as const) {
      const [x, y] = await centreOf(page, 2, row);
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect(await firstMatch(page)).toBe('11 21 31');
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await restart(page);
    await page.touchscreen.tap(...(await centreOf(page, 0, 0)));
    await page.touchscreen.tap(...(await centreOf(page, 2, 2)));
    await expect(page.getByRole('gridcell', { selected: true })).toHaveAccessibleName(
      'red square, column 3, row 3',
    );
    await page.touchscreen.tap(...(await centreOf(page, 3, 2)));
    expect(await firstMatch(page)).toBe('31 32 33');
  });
});

test('the keyboard plays to the end and again, and the high score outlasts a reload', async ({ page }) => {
  await openBoard(page, { ...LEVEL, moveLimit: 1 });
  const violations = async () => {
    await page.evaluate(AxeCore.source);
    return page.evaluate('axe.run("#root").then((result) => result.violations.map((fault) => fault.id))');
  };
  expect(await violations()).toEqual([]);
  for (const key of 'Tab Tab Tab End ArrowDown ArrowDown ArrowLeft ArrowLeft Space'.split(' '))
    await page.keyboard.press(key);
  await expect(page.getByRole('status')).toHaveText('Selected red square, column 3, row 3.');
  await expect(page.getByRole('gridcell', { selected: true })).toHaveCSS('outline-style', 'solid');
  await page.keyboard.press('ArrowDown');
  expect(await firstMatch(page)).toBe('13 23 33');

  await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
  const score = await scoreOf(page);
  expect(await calls(page, 'onEnd')).toMatchObject([
    { score, highScore: score, isHighScore: true, reason: 'moves', won: false },
  ]);
  await expect(page.locator('[part=game-over]')).toHaveCSS('opacity', '1');
  expect(await violations()).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('grid')).toBeFocused();
  await page.keyboard.press('h');
  await expect(page.getByRole('status')).toHaveText(/^Swap .* with /);

  await page.reload();
  await expect(page.locator('[part=high-score]')).toHaveText(`Best ${score}`);
});

test('the pointer finds the right cell in a box that is scaled, zoomed, scrolled and of another shape', async ({
  page,
}) => {
  const style = {
    width: 520,
    height: 300,
    margin: '700px 0 700px -60px',
    transform: 'scale(0.7, 0.7)',
    zoom: 1.15,
  };
  await openBoard(page, LEVEL);
  await page.evaluate((props) => window.showJewels(props), { ...LEVEL, style });
  await expect(page.getByRole('group', { name: 'Jewels' })).toHaveCSS('zoom', '1.15');
  await page.getByRole('grid').evaluate((grid) => grid.scrollIntoView({ block: 'center', inline: 'center' }));
  await expectScreenToShowGame(page);
  for (const [x, y, name] of [
    [0.45, 0.45, 'column 1, row 1'],
    [3.55, 3.55, 'column 5, row 5'],
  ] as const) {
    await page.mouse.click(...(await centreOf(page, x, y)));
    await expect(page.getByRole('gridcell', { selected: true })).toHaveAccessibleName(new RegExp(name));
  }
});

test('the last screen keeps its button on a board of any shape', async ({ page }) => {
  await openBoard(page, {});
  for (const [columns, rows] of [
    [8, 8],
    [8, 5],
    [12, 3],
    [6, 1],
    [1, 9],
  ]) {
    await page.evaluate((props) => window.showJewels(props), { columns, rows, timeLimit: 0.01 });
    await expect(page.getByRole('gridcell')).toHaveCount(columns * rows);
    await page.getByRole('gridcell').first().click();
    const button = (await page.getByRole('button', { name: 'Play again' }).boundingBox())!;
    const screen = (await page.locator('[part=game-over]').boundingBox())!;
    expect(button.y).toBeGreaterThanOrEqual(screen.y);
    expect(button.y + button.height).toBeLessThanOrEqual(screen.y + screen.height);
  }
});
