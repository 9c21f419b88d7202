import { expect, PRODUCTS, test, WITHOUT_JEWELS } from './fixture';

const showInHost = () => show(h('div', null, h('h1', null, 'The host'), widget()));

async function expectPosterAndOneError(host, code) {
  await host.until(() => calls.errors.length);
  await host.expectRest();
  await expect(host.page.getByText('The host')).toBeVisible();
  await expect(host.poster.locator('svg').first()).toBeVisible();
  expect(await host.page.evaluate(() => calls)).toEqual({
    ready: 0,
    errors: [expect.stringContaining('still picture')],
  });
  expect(await host.page.evaluate(() => errorCodes)).toEqual([code]);
  expect(host.complaints.splice(0).filter((text) => text.startsWith('duck-pond'))).toHaveLength(1);
}

for (const name of WITHOUT_JEWELS) {
  test(`${name}: with no WebGL the host stays, with a poster and one error`, async ({ host, page }) => {
    await page.addInitScript(() => {
      const getContext = HTMLCanvasElement.prototype.getContext;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
      };
    });
    await host.open(name);
    await page.evaluate(showInHost);
    await expectPosterAndOneError(host, 'drawFailed');
  });
}

for (const name of PRODUCTS) {
  test(`${name}: a chunk that fails to load leaves a poster and one error`, async ({ host, page }) => {
    await host.open(name);
    await page.route(/\/(scene|overlay)\//, (route) => route.abort());
    await page.evaluate(showInHost);
    await expectPosterAndOneError(host, 'loadFailed');
  });
}

for (const name of WITHOUT_JEWELS) {
  test(`${name}: a lost context shows the poster, and a restored one the scene`, async ({ host, page }) => {
    await host.open(name, name === 'DuckPond' ? 'unseen' : 'empty');
    await host.show();
    const before = await page.evaluate(async () => {
      const canvas = document.querySelector('[aria-hidden] > canvas');
      window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      loser.loseContext();
      await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
      await probe.watch(2);
      const state = { poster: !!document.querySelector('[part~=poster]'), pond: window.pond?.snapshot() };
      window.pond?.pause();
      loser.restoreContext();
      return state;
    });
    expect(before.poster).toBe(true);
    await expect(host.poster).toHaveCount(0);
    expect(await page.evaluate(() => [window.pond?.snapshot(), calls, probe.liveContexts()])).toEqual([
      before.pond,
      { ready: 1, errors: [] },
      1,
    ]);
  });
}

test('a context that is never restored is replaced, but not for ever', async ({ host, page }) => {
  await host.open();
  await host.show();
  const lose = (restore) =>
    page.evaluate(async (restore) => {
      const canvas = document.querySelector('canvas');
      const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      loser.loseContext();
      await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
      await probe.watch(2);
      if (restore) loser.restoreContext();
    }, restore);
  await lose(false);
  await expect(host.poster).toHaveCount(0);
  await host.expectMotion();
  for (let loss = 2; loss <= 5; loss++) {
    await lose(true);
    await expect(host.poster).toHaveCount(0);
  }
  await lose(false);
  await host.expectRest();
  await expect(host.poster).toHaveCount(1);
  expect(await page.evaluate(() => calls.errors)).toEqual([expect.stringContaining('keeps being lost')]);
  expect(await page.evaluate(() => errorCodes)).toEqual(['drawFailed']);
  expect(host.complaints.splice(0)).toHaveLength(1);
});

for (const name of PRODUCTS) {
  test(`${name}: a shader that the driver refuses leaves a poster and one error`, async ({ host, page }) => {
    await page.addInitScript(() => {
      const { shaderSource } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
        shaderSource.call(this, shader, `${source}\nunheard_of`);
      };
    });
    await host.open(name, 'unseen');
    await page.evaluate(showInHost);
    await expectPosterAndOneError(host, 'drawFailed');
    expect(await page.evaluate(() => [calls.errors[0], probe.liveContexts()])).toEqual([
      expect.stringMatching(/refused a shader.*unheard_of/s),
      0,
    ]);
  });
}

test('a driver that will not paint the ground leaves a poster and one error', async ({ host, page }) => {
  await page.addInitScript(() => {
    WebGL2RenderingContext.prototype.checkFramebufferStatus = function () {
      return this.FRAMEBUFFER_UNSUPPORTED;
    };
  });
  await host.open('DuckPond', 'unseen');
  await page.evaluate(showInHost);
  await expectPosterAndOneError(host, 'drawFailed');
});

test('contexts lost in the background are asked for on return, and a refusal is not final', async ({
  host,
  page,
}) => {
  await host.open();
  await host.show();
  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(window, { asked: 0, refusals: 0 });
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      asked++;
      return refusals-- > 0 ? null : getContext.call(this, kind, options);
    };
    window.loseWhileHidden = async (restore) => {
      const canvas = document.querySelector('canvas');
      const loser = getContext.call(canvas, 'webgl2').getExtension('WEBGL_lose_context');
      const next = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve));
      probe.setHidden(true);
      asked = 0;
      loser.loseContext();
      await next('webglcontextlost');
      await probe.watch(2);
      if (restore) await Promise.all([next('webglcontextrestored'), loser.restoreContext()]);
      await probe.watch(5);
      return asked;
    };
  });
  for (let loss = 0; loss < 8; loss++) {
    expect(await page.evaluate((restore) => loseWhileHidden(restore), loss % 2 === 1)).toBe(0);
    await expect(host.poster).toHaveCount(1);
    await page.evaluate((count) => ((refusals = count), probe.setHidden(false)), loss === 7 ? 1 : 0);
    await expect(host.poster).toHaveCount(0);
  }
  await host.expectMotion();
  expect(await page.evaluate(() => [asked, calls])).toEqual([2, { ready: 1, errors: [] }]);
});
