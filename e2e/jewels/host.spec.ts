import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { PNG } from 'pngjs';
import {
  LEVEL,
  calls,
  drag,
  expectScreenToShowGame,
  kindsOf,
  kindsOnScreen,
  openBoard,
  openPoster,
  scoreOf,
} from './player';

test.use({ viewport: { width: 360, height: 440 } });

async function playOneMove(page: Page) {
  await drag(page, [2, 2], [1, 0]);
  await expectScreenToShowGame(page);
  expect(await scoreOf(page)).toBeGreaterThan(0);
}

/** Counts what the page asks to draw. */
const countFrames = (page: Page) =>
  page.addInitScript(() => {
    const page = window as any;
    const request = (page.realFrame = window.requestAnimationFrame.bind(window));
    page.requests = 0;
    window.requestAnimationFrame = (callback) => (page.requests++, request(callback));
  });
const requestsInTenFrames = (page: Page) =>
  page.evaluate(async () => {
    const page = window as any;
    const before = page.requests;
    for (let i = 0; i < 10; i++) await new Promise(page.realFrame);
    return page.requests - before;
  });

test('it plays in a shadow root under a strict policy, with storage forbidden, and then rests', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('The document is sandboxed.', 'SecurityError');
      },
    }),
  );
  await countFrames(page);
  const problems = await openBoard(page, LEVEL, { file: 'strict', mount: 'shadow' });
  await playOneMove(page);
  const score = await scoreOf(page);
  await expect(page.locator('[part=high-score]')).toHaveText(`Best ${score}`);
  // The fixture is in StrictMode.
  await expect(page.locator('canvas')).toHaveCount(1);
  expect((await calls(page, 'onMatch')).reduce((sum, match) => sum + match.points, 0)).toBe(score);
  await expect.poll(() => requestsInTenFrames(page)).toBe(0);
  await expect(page.locator('[part=points]')).toHaveCount(0);
  expect(problems).toEqual([]);
});

test('with no WebGL it is played on the poster', async ({ page }) => {
  await openPoster(page, LEVEL);
  await playOneMove(page);
  expect(await calls(page, 'onError')).toEqual([expect.stringContaining('WebGL is not available')]);
});

test('a lost context in the middle of a drop loses nothing', async ({ page }) => {
  await openBoard(page, LEVEL);
  await drag(page, [2, 2], [1, 0]);
  const context = await page.locator('canvas').evaluateHandle((canvas: HTMLCanvasElement) => {
    const extension = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    extension.loseContext();
    return extension;
  });
  await expect(page.locator('[part=poster]')).toBeAttached();
  await context.evaluate((extension) => extension.restoreContext());
  await expect(page.locator('[part=poster]')).not.toBeAttached();
  await expectScreenToShowGame(page);
  expect(await scoreOf(page)).toBeGreaterThan(0);
});

test('it hydrates with a random seed and a stored high score, with no warning and no shift', async ({
  page,
}) => {
  const stored = readFileSync('src/jewels/runtime/fixtures/high-score-v1.json', 'utf8');
  await page.addInitScript((text) => localStorage.setItem('duck-pond:jewels', text), stored);
  const problems = await openBoard(page, { seed: 'random', columns: 5, rows: 5 }, { mount: 'hydrate' });
  await expect(page.locator('[part=high-score]')).toHaveText('Best 4,250');
  await expectScreenToShowGame(page);
  const heights = await page.evaluate(() => [
    window.serverHeight,
    document.getElementById('root')!.offsetHeight,
  ]);
  expect(heights[0]).toBeGreaterThan(300);
  expect(heights[1]).toBe(heights[0]);
  expect(problems).toEqual([]);
});

test('with reduced motion nothing travels, and the game is the same', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await countFrames(page);
  await openBoard(page, LEVEL);
  await expect.poll(() => requestsInTenFrames(page)).toBe(0);
  await page.evaluate(() => window.game.hint());
  // A hint's nudge would ask for a frame in each of the ten.
  expect(await requestsInTenFrames(page)).toBeLessThan(8);
  await playOneMove(page);
});

test("a user's sheet and tile are drawn, and bad ones give way to ours with a clear message", async ({
  page,
}) => {
  const serve = (name: string, width: number, height: number, colourAt: (x: number) => number) => {
    const image = new PNG({ width, height });
    for (let i = 0; i < width * height; i++) image.data.writeUInt32BE(colourAt(i % width), i * 4);
    return page.route(`**/${name}`, (route) =>
      route.fulfill({ contentType: 'image/png', body: PNG.sync.write(image) }),
    );
  };
  const reversed = [0xead9ffff, 0x4285f4ff, 0x22b983ff, 0xffe45cff, 0xff9430ff, 0xe5384fff];
  await serve('reversed.png', 720, 120, (x) => reversed[Math.floor(x / 120)]);
  await serve('clear.png', 720, 120, () => 0);
  await serve('green.png', 120, 120, () => 0x22b983ff);
  await serve('odd.png', 700, 120, () => 0);
  await page.route('**/missing.png', (route) => route.fulfill({ status: 404 }));
  const show = (props: object) => page.evaluate((given) => window.showJewels(given), { ...LEVEL, ...props });

  await openBoard(page, { ...LEVEL, spriteSheet: '/reversed.png' });
  const kinds = await kindsOf(page);
  await expect.poll(() => kindsOnScreen(page)).toEqual(kinds.map((kind) => 5 - kind!));
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName('jewel 2, column 1, row 1');
  await show({ spriteSheet: '/clear.png', cellBackground: '/green.png' });
  await expect.poll(() => kindsOnScreen(page)).toEqual(kinds.map(() => 3));

  for (const [props, message] of [
    [{ spriteSheet: '/missing.png' }, 'spriteSheet "/missing.png" could not be loaded'],
    [{ spriteSheet: '/odd.png' }, 'is 700 × 120 and does not divide into cells of 120 px'],
    [{ spriteSheet: '/green.png' }, 'has room for 1 of the 6 kinds'],
    [{ cellBackground: '/missing.png' }, 'cellBackground "/missing.png" could not be loaded'],
  ] as const) {
    await show(props);
    await expect.poll(async () => (await calls(page, 'onError')).at(-1)).toContain(message);
    await expectScreenToShowGame(page);
  }
  expect(await calls(page, 'onError')).toHaveLength(4);
});

test('sound waits for a gesture, and every chime is heard without clipping', async ({ page }) => {
  await page.addInitScript(() => {
    const page = Object.assign(window, { contexts: [] as AudioContext[], notes: 0 });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        page.contexts.push(this);
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      start(when?: number) {
        page.notes++;
        super.start(when);
      }
    };
  });
  await openBoard(page, { ...LEVEL, sound: true });
  expect(await page.evaluate('contexts.length')).toBe(0);
  await expect
    .poll(async () => {
      await page.getByRole('button', { name: 'Hint' }).click();
      return page.evaluate('notes');
    })
    .toBeGreaterThan(0);
  await page.getByRole('button', { name: 'Mute' }).click();
  await expect.poll(() => page.evaluate('contexts.map((context) => context.state)')).toEqual(['suspended']);

  const peaks = await page.evaluate(async (source) => {
    const { startChimes } = await import(/* @vite-ignore */ source);
    const quiet = { type: 'match', matches: [], firings: [], melted: [], multiplier: 1 };
    const events = [
      ...['select', 'swap', 'refuse', 'hint', 'shuffle'].map((type) => ({ type })),
      { ...quiet, matches: [{ cells: new Array(9), cascade: 20 }] },
      { ...quiet, matches: [{ cells: [], cascade: 0, made: {} }], melted: [{}], multiplier: 2 },
      ...['row', 'column', 'blast', 'color'].map((special) => ({
        ...quiet,
        firings: [{ special, wave: 0 }],
      })),
      { type: 'end', result: { won: true } },
      { type: 'end', result: { isHighScore: true } },
    ];
    // Each alone, then all at once.
    const renders = [...events.map((event) => [event]), events].map(async (together) => {
      const context = new OfflineAudioContext(1, 44100, 44100);
      together.forEach(startChimes(context).play);
      return (await context.startRendering())
        .getChannelData(0)
        .reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);
    });
    return Promise.all(renders);
  }, '/src/jewels/runtime/chimes.ts');
  expect(Math.min(...peaks)).toBeGreaterThan(0.03);
  expect(Math.max(...peaks)).toBeLessThan(0.9);
});
