// What a player must be able to see, in any colours and at any width.
import { expect, test, type Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { LEVEL, calls, openPoster, partOf, playHint, show } from './player';

const SCALE = 2;

test.use({ viewport: { width: 360, height: 440 }, deviceScaleFactor: SCALE, reducedMotion: 'reduce' });

const shoot = async (page: Page) => PNG.sync.read(await page.screenshot({ animations: 'disabled' }));

function luminances({ data }: PNG): number[] {
  const linear = (value: number) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return Array.from({ length: data.length / 4 }, (_, i) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, channel) => sum + weight * linear(data[i * 4 + channel]),
      0,
    ),
  );
}

const contrast = (a: number, b: number) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

const countChanged = (before: number[], after: number[], ratio: number) =>
  after.filter((value, i) => contrast(value, before[i]) >= ratio).length;

/** Each text has pixels at 4.5:1 with the middle tone of its box, which is its background. */
async function expectReadable(page: Page, selector: string, count: number) {
  const boxes = await page
    .locator(selector)
    .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect()));
  expect(boxes).toHaveLength(count);
  const screen = await shoot(page);
  boxes.forEach((box, index) => {
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map((side) =>
      Math.round(side * SCALE),
    );
    const text = new PNG({ width, height });
    PNG.bitblt(screen, text, x, y, width, height, 0, 0);
    const tones = luminances(text).sort((a, b) => a - b);
    const inked = tones.filter((tone) => contrast(tone, tones[tones.length >> 1]) >= 4.5);
    expect(inked.length / tones.length, `${selector}, number ${index + 1}`).toBeGreaterThan(0.04);
  });
}

async function expectAllToShow(page: Page) {
  await expectReadable(page, '.dpj-caption, .dpj-value', 6);
  const plain = luminances(await shoot(page));
  await page.evaluate(() => window.game.hint());
  const hinted = luminances(await shoot(page));
  await partOf(page, 'board').press('End');
  expect(countChanged(plain, hinted, 3), 'the hint').toBeGreaterThan(800);
  expect(countChanged(hinted, luminances(await shoot(page)), 3), 'the cursor').toBeGreaterThan(800);
  await playHint(page);
  await expect(partOf(page, 'play-again-button')).toBeVisible();
  await expectReadable(page, '.dpj-title, .dpj-final, .dpj-record, .dpj-choices span', 4);
}

const LIGHT = { '--jewels-card': '#fff', '--jewels-tile': '#f4efe6', '--jewels-tile-alt': '#ffe9b0' };

for (const [name, style] of Object.entries({
  'a light card': LIGHT,
  'a clear card with dark ink': {
    ...LIGHT,
    '--jewels-card': 'transparent',
    '--jewels-ink': 'currentColor',
  },
})) {
  test(`everything shows on ${name}`, async ({ page }) => {
    await openPoster(page, { ...LEVEL, moveLimit: 1, style });
    await expectAllToShow(page);
  });
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`everything shows in ${colorScheme} forced colours`, async ({ page }) => {
    await page.emulateMedia({ forcedColors: 'active', colorScheme });
    await openPoster(page, { ...LEVEL, moveLimit: 1, style: colorScheme === 'dark' ? LIGHT : {} });
    await expectAllToShow(page);
  });
}

test('the last screen takes the variables', async ({ page }) => {
  const style = {
    '--jewels-card': '#fee',
    '--jewels-ink': 'rgb(0, 0, 90)',
    '--jewels-accent': 'rgb(150, 0, 50)',
  };
  await openPoster(page, { ...LEVEL, moveLimit: 1, style });
  await playHint(page);
  await expect(page.locator('.dpj-title')).toHaveCSS('color', style['--jewels-ink']);
  await expect(page.locator('.dpj-final')).toHaveCSS('color', style['--jewels-accent']);
  await expect(partOf(page, 'play-again-button')).toHaveCSS('background-color', style['--jewels-ink']);
});

test('a variable that is no colour gives the default and a message', async ({ page }) => {
  await openPoster(page, LEVEL);
  await page.evaluate(() => window.game.hint());
  const style = {
    '--jewels-card': '340 80% 45%',
    '--jewels-tile': 'ff0000',
    '--jewels-tile-alt': '"red"',
    '--jewels-ink': '0, 0, 0',
    '--jewels-accent': 'goldd',
  };
  const before = luminances(await shoot(page));
  await show(page, { ...LEVEL, style });
  await expect.poll(() => calls(page, 'onError')).toHaveLength(6);
  // A repaint smooths some 20 edge pixels differently.
  expect(countChanged(before, luminances(await shoot(page)), 1.05)).toBeLessThan(60);
  expect((await calls(page, 'onError'))[1]).toBe(
    '--jewels-card comes to "340 80% 45%", which is not a CSS colour. Put it inside hsl().',
  );
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true });
  const EVERYTHING = { moveLimit: 20, timeLimit: 600, sound: true };
  const labels = {
    score: 'Gesamtpunktzahl',
    highScore: 'Höchstpunktzahl',
    movesLeft: 'Verbleibende Züge',
    timeLeft: 'Verbleibende Zeit',
  };

  test('the band holds its figures side by side, and drops Best only for want of room', async ({ page }) => {
    await openPoster(page, {});
    for (const [width, props, hasBest, leastButton] of [
      [288, {}, true, 40],
      [360, { moveLimit: 20 }, true, 44],
      [288, { moveLimit: 20, labels }, false, 40],
      [288, { ...EVERYTHING, labels, matchScore: 25_000 }, false, 24],
      [700, EVERYTHING, true, 44],
    ] as const) {
      await page.setViewportSize({ width, height: 900 });
      await show(page, { ...LEVEL, ...props, highScoreKey: false });
      await playHint(page);
      await expect(async () => {
        const boxes = await page
          .locator('[part=band] :is(button, .dpj-figure)')
          .evaluateAll((items) =>
            items.map((item) => item.getBoundingClientRect()).filter(({ width }) => width > 0),
          );
        const edges = [0, ...boxes.flatMap(({ left, right }) => [left, right]), width];
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
        expect(boxes[1].width).toBeGreaterThanOrEqual(leastButton);
        expect(await partOf(page, 'high-score').isVisible()).toBe(hasBest);
      }).toPass();
    }
  });
});
