// What the elements and the script builds add to being a good guest. The components' own rows are tested beside them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { serveFolder } from '../support/static-server';
import { heard, hears, LOADER, pageOf, STRICT, test } from './site';

test.use({ viewport: { width: 416, height: 400 } });

const ticks = (page: Page) => page.evaluate(() => document.querySelector('duck-pond')!.pond!.stats().time);
const frames = (page: Page, count: number) =>
  page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);

/** For tests of layout: a seeded poster has its canvas's box, and costs no WebGL context. */
const withoutScenes = (page: Page) => page.route('**/chunks/*Scene*', (route) => route.abort());

test('only the loader is fetched until the widget nears the viewport', async ({ page, open, requests }) => {
  await open(`${LOADER}<div style="height:4000px"></div><duck-pond paused max-ducks="8"></duck-pond>`);
  await expect(page.locator('[part=poster]')).toBeAttached();
  await frames(page, 10);
  expect(requests.filter((url) => url.includes('/chunks/'))).toEqual([]);
  expect(await page.evaluate(() => document.querySelector('duck-pond')!.maxDucks)).toBe(8);
  await page.locator('duck-pond').scrollIntoViewIfNeeded();
  await hears(page, 'pond-ready');
  expect(requests.filter((url) => /jewels|lab/i.test(url))).toEqual([]);
});

test('nothing moves or starts again when a widget takes over from its plain poster', async ({
  page,
  open,
}) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/chunks/**', (route) => held.then(() => route.continue()));
  await withoutScenes(page);
  await page.setViewportSize({ width: 416, height: 1200 });
  await open(`${LOADER}<style>@keyframes rise { from { opacity: 0 } } h1, input { animation: rise 1000s }</style>
    <duck-pond paused><h1>Title</h1><input></duck-pond>
    <div style="display:flex"><fish-pond paused></fish-pond><p>Beside</p></div>
    <duck-pond paused style="width:150px"><p style="height:200px">Tall</p></duck-pond>
    <jewel-board style="width:200px"></jewel-board><jewel-board columns="10" rows="5" style="width:200px"></jewel-board><p>After</p>`);
  await expect(page.locator('[part=poster]')).toHaveCount(5);
  await page.locator('input').focus();
  await frames(page, 5);
  await page.evaluate(() => {
    const [halfway, finished] = document.getAnimations();
    halfway.currentTime = 500_000;
    finished.finish();
  });
  const boxes = () =>
    page.evaluate(() =>
      [...document.body.querySelectorAll('*')].map((element) =>
        Object.values(element.getBoundingClientRect().toJSON()).map((n) => Math.round(n as number)),
      ),
    );
  const before = await boxes();
  release();
  await hears(page, 'pond-error', 3);
  await hears(page, 'jewels-error', 2);
  expect(await boxes()).toEqual(before);
  await expect(page.locator('input')).toBeFocused();
  const progress = await page.evaluate(() =>
    document.getAnimations().map(({ currentTime }) => Number(currentTime) >= 500_000),
  );
  expect(progress).toEqual([true]);
});

for (const [what, blocked, poster] of [
  ['every chunk', '**/chunks/**', '[part=poster]:not(:has(path))'],
  ['the scene', '**/chunks/PondScene*', '[part=poster] svg'],
]) {
  test(`when ${what} fails to load, a poster and the children stay`, async ({ page, open }) => {
    await page.route(blocked, (route) => route.abort());
    await open(`${LOADER}<duck-pond><a href="#">Buy</a></duck-pond>`);
    await hears(page, 'pond-error');
    await frames(page, 10);
    expect(await page.locator(poster).boundingBox()).toMatchObject({ width: 400, height: 240 });
    await page.getByRole('link').click();
    expect(await heard(page, 'pond-error')).toHaveLength(1);
  });
}

test('with no WebGL, each poster stays and says so once', async ({ page, open }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype as any;
    HTMLCanvasElement.prototype.getContext = function (this: unknown, type: string, options: unknown) {
      return type.includes('webgl') ? null : getContext.call(this, type, options);
    } as any;
  });
  await open(`${LOADER}<duck-pond></duck-pond><jewel-board></jewel-board>`);
  await hears(page, 'pond-error');
  await hears(page, 'jewels-error');
  await expect(page.locator('duck-pond [part=poster] svg')).toBeVisible();
  await expect(page.locator('jewel-board [part=poster]')).toBeVisible();
  expect([...(await heard(page, 'pond-error')), ...(await heard(page, 'jewels-error'))]).toHaveLength(2);
});

test('a lost context shows the poster, and the same pond goes on', async ({ page, open }) => {
  await open(`${LOADER}<duck-pond></duck-pond>`);
  await hears(page, 'pond-ready');
  await page.evaluate(() => document.querySelector('duck-pond')!.pond!.step(1000));
  const loss = await page
    .locator('canvas')
    .evaluateHandle((canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!,
    );
  await loss.evaluate((extension) => extension.loseContext());
  await expect(page.locator('[part=poster] svg')).toBeVisible();
  const lostAt = await ticks(page);
  await loss.evaluate((extension) => extension.restoreContext());
  await expect.poll(() => ticks(page)).toBeGreaterThan(lostAt);
  expect(lostAt).toBeGreaterThanOrEqual(10);
  await expect(page.locator('[part=poster]')).toHaveCount(0);
});

test('it is 5:3 in any parent, shrinks with it, and fills a size that the page sets', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 416, height: 900 });
  await withoutScenes(page);
  const pond = (style = '') => `<duck-pond paused style="${style}"></duck-pond>`;
  await open(`${LOADER}<main style="width:200px">${pond()}
    <div style="display:grid;grid-template-columns:1fr 1fr">${pond()}<span></span></div><div style="display:flex">${pond()}</div>
    ${pond('height:50px')}${pond('aspect-ratio:4/1')}${pond('min-height:150px')}${pond('max-height:40px')}</main>`);
  await hears(page, 'pond-error', 7);
  const sizes = () =>
    page
      .locator('[part=poster]')
      .evaluateAll((all) => all.map((c: HTMLElement) => `${c.offsetWidth}x${c.offsetHeight}`).join(' '));
  await expect.poll(sizes).toBe('200x120 100x60 200x120 200x50 200x50 200x150 200x40');
  await page.locator('main').evaluate((main) => (main.style.width = '100px'));
  await expect.poll(sizes).toBe('100x60 50x30 100x60 100x50 100x25 100x150 100x40');
});

test('under a scaled ancestor a tap lands within 2 px, and the wheel scrolls the page', async ({
  page,
  open,
}) => {
  await open(`${LOADER}<div style="transform:scale(.5);transform-origin:0 0;height:3000px">
    <duck-pond pond-width="1000" pond-height="600" rock-count="0" tap="food" fish-count="0"></duck-pond></div>`);
  await hears(page, 'pond-ready');
  const food = () => page.evaluate(() => document.querySelector('duck-pond')!.pond!.snapshot().food);
  await page.evaluate(() =>
    addEventListener('click', () => document.querySelector('duck-pond')!.pond!.pause()),
  );
  await page.mouse.click(8 + 80, 8 + 50);
  const [pellet] = await food();
  expect(Math.hypot(pellet.x - 400, pellet.y - 250) / 5).toBeLessThan(2);
  await page.mouse.wheel(0, 60);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await food()).toHaveLength(1);
});

test('with reduced motion it is still, with a play button, and asks for no frames', async ({
  page,
  open,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    const ask = requestAnimationFrame;
    const w = window as any;
    w.requestAnimationFrame = (callback: FrameRequestCallback) => ((w.asked = true), ask(callback));
    w.staysQuiet = async () => {
      w.asked = false;
      for (let frame = 0; frame < 20; frame++) await new Promise(ask);
      return !w.asked;
    };
  });
  await open(`${LOADER}<duck-pond></duck-pond>`);
  await hears(page, 'pond-ready');
  await expect.poll(() => page.evaluate('staysQuiet()')).toBe(true);
  expect(await ticks(page)).toBe(0);
  await page.getByRole('button', { name: 'Play' }).click();
  await expect.poll(() => ticks(page)).toBeGreaterThan(0);
});

test('added and removed 50 times, some mid-load, it leaves no element or context behind', async ({
  page,
  open,
  complaints,
}) => {
  await open(LOADER);
  await page.evaluate(async () => {
    await customElements.whenDefined('duck-pond');
    const w = window as any;
    [w.made, w.contexts] = [[], []];
    const { getContext } = HTMLCanvasElement.prototype as any;
    (HTMLCanvasElement.prototype as any).getContext = function (type: string, options: unknown) {
      const context = getContext.call(this, type, options);
      if (type === 'webgl2') w.contexts.push(new WeakRef(context));
      return context;
    };
    for (let round = 0; round < 50; round++) {
      const element = document.createElement('duck-pond');
      element.style.width = '60px';
      w.made.push(new WeakRef(document.body.appendChild(element)));
      if (round % 16 === 15) await new Promise((ready) => element.addEventListener('pond-ready', ready));
      else for (let frame = 0; frame < round % 3; frame++) await new Promise(requestAnimationFrame);
      element.remove();
    }
  });
  const left = async () => {
    await page.requestGC();
    return page.evaluate(() => {
      const { made, contexts } = window as any;
      return {
        // fiber keeps whichever loaded it, in an error's stack, and each renderer keeps its last tree.
        elements: made.slice(16, 47).filter((ref: any) => ref.deref()).length,
        contexts: contexts.filter((ref: any) => ref.deref()?.isContextLost() === false).length,
      };
    });
  };
  await expect.poll(left).toEqual({ elements: 0, contexts: 0 });
  expect(complaints).toEqual([]);
});

test('of 24 on a long page the visible ones run, and the host’s WebGL survives', async ({ page, open }) => {
  const pond = '<duck-pond style="width:100px;margin-bottom:340px"></duck-pond>';
  await open(
    `<script>own = document.createElement('canvas').getContext('webgl2')</script>${LOADER}${pond.repeat(24)}`,
  );
  const ponds = page.locator('duck-pond');
  for (const at of [0, 11, 23]) {
    await page.evaluate((y) => scrollTo(0, y), at * 400);
    await expect.poll(() => ponds.nth(at).evaluate((e: any) => e.pond?.stats().time ?? 0)).toBeGreaterThan(0);
  }
  const first = await ticks(page);
  await frames(page, 10);
  expect(await ticks(page)).toBe(first);
  expect(await page.evaluate('own.isContextLost()')).toBe(false);
});

test('under a strict policy there is no violation, and with sound on no audio before a gesture', async ({
  page,
  open,
  complaints,
}) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        document.title = 'Audio';
      }
    };
  });
  await page.setViewportSize({ width: 300, height: 900 });
  await open(
    `${LOADER}<duck-pond sound show-timer quality="low"></duck-pond><jewel-board></jewel-board><pond-lab></pond-lab>`,
    STRICT,
  );
  await hears(page, 'pond-ready', 2);
  await hears(page, 'jewels-ready');
  expect(await page.title()).toBe('Host');
  await page.locator('duck-pond').click();
  await expect(page).toHaveTitle('Audio');
  expect([...(await heard(page, 'violation')), ...complaints]).toEqual([]);
});

test('from another origin with no CORS, even twice, it runs and adds no global', async ({
  page,
  site,
  complaints,
  requests,
}) => {
  const host = await serveFolder(site.folder);
  const script = `<script src="${site.url}/embed/duck-pond.js" async></script>`;
  const own = `<script>THREE = { ours: true }; __THREE__ = '99'; define = Object.assign(() => {}, { amd: {} }); known = []; known = Object.keys(window)</script>`;
  await page.goto(host.put('/host.html', pageOf(`${own}${script}${script}<duck-pond paused></duck-pond>`)));
  await hears(page, 'pond-ready');
  host.close();
  expect(
    await page.evaluate('[THREE, __THREE__, Object.keys(window).filter((key) => !known.includes(key))]'),
  ).toEqual([{ ours: true }, '99', []]);
  expect(
    requests.filter((url) => !url.startsWith(`${site.url}/embed/`) && !url.startsWith(host.url)),
  ).toEqual([]);
  expect(complaints).toEqual([]);
});

test('the one-file build runs in a page opened from disk, and fetches nothing', async ({
  page,
  site,
  complaints,
  requests,
}) => {
  const file = join(site.folder, 'disk.html');
  writeFileSync(
    file,
    pageOf(
      '<script src="embed/duck-pond.full.js"></script><duck-pond paused></duck-pond><jewel-board></jewel-board>',
    ),
  );
  await page.goto(pathToFileURL(file).href);
  await hears(page, 'pond-ready');
  await hears(page, 'jewels-ready');
  expect(requests.map((url) => url.split('/').pop())).toEqual(['disk.html', 'duck-pond.full.js']);
  expect(complaints).toEqual([]);
});

for (const [policy, file] of [
  ["script-src 'nonce-abc'", 'duck-pond.js'],
  ["require-trusted-types-for 'script'", 'duck-pond.full.js'],
]) {
  test(`${file} runs under ${policy}`, async ({ page, open }) => {
    const script = `<script nonce="abc" src="/embed/${file}" async></script>`;
    await open(`${script}<duck-pond paused style="width:100px"></duck-pond>`, {
      'content-security-policy': policy,
    });
    await hears(page, 'pond-ready');
    expect(await heard(page, 'violation')).toEqual([]);
  });
}
