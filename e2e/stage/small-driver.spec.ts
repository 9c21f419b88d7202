import { CHROME_ARGS, findChrome } from '../../scripts/lib/browser';
import { expect, test } from './fixture';

// As on older Android.
const args = [...CHROME_ARGS, '--webgl_or_caps_max_texture_size_limit_4096'];
test.use({ launchOptions: { executablePath: findChrome(), args } });

const sizes = () => {
  const canvas = document.querySelector('canvas');
  const { drawingBufferWidth, drawingBufferHeight } = canvas.getContext('webgl2');
  return { canvas: [canvas.width, canvas.height], buffer: [drawingBufferWidth, drawingBufferHeight] };
};

test('a box that is taller than the driver can draw is drawn whole', async ({ host, page }) => {
  await host.open();
  await host.show({ paused: true, quality: 'high', style: { width: 400, height: 6000 } });
  expect(await page.evaluate(sizes)).toEqual({ canvas: [273, 4096], buffer: [273, 4096] });
});

test('so is one whose buffer comes out smaller than the driver promised', async ({ host, page }) => {
  await page.addInitScript(() => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      if (name === this.MAX_VIEWPORT_DIMS) return [16384, 16384];
      return [this.MAX_TEXTURE_SIZE, this.MAX_RENDERBUFFER_SIZE].includes(name)
        ? 16384
        : getParameter.call(this, name);
    };
  });
  await host.open();
  await host.show({ paused: true, quality: 'high', style: { width: 400, height: 6000 } });
  const { canvas, buffer } = await page.evaluate(sizes);
  expect(canvas).toEqual(buffer);
  expect(canvas[1] / canvas[0]).toBeCloseTo(15, 0);
});
