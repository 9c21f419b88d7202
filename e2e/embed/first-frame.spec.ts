import { expect } from '@playwright/test';
import { heard, hears, LOADER, test } from './site';

/** Counts the shader programs that are linked before the bake begins, and after. */
function countLinks() {
  const links = { early: 0, late: 0 };
  let hasBegun = false;
  const gl = WebGL2RenderingContext.prototype;
  const { linkProgram, checkFramebufferStatus } = gl;
  gl.linkProgram = function (program) {
    links[hasBegun ? 'late' : 'early']++;
    linkProgram.call(this, program);
  };
  gl.checkFramebufferStatus = function (target) {
    hasBegun = true;
    return checkFramebufferStatus.call(this, target);
  };
  Object.assign(window, { links, hasBaked: () => hasBegun });
}

test('the poster stays until the driver has drawn a frame, so that the page never waits for one', async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { getSyncParameter } = gl;
    const driver = Object.assign(window, { hasDrawn: false, isBusy: true, asked: 0 });
    gl.drawElements = gl.drawElementsInstanced = () => (driver.hasDrawn = true);
    gl.getSyncParameter = function (fence, name) {
      if (!driver.hasDrawn || !driver.isBusy) return getSyncParameter.call(this, fence, name);
      driver.asked++;
      return this.UNSIGNALED;
    };
  });
  await open(`${LOADER}<duck-pond style="width:300px"></duck-pond>`);
  await page.waitForFunction('asked > 12');
  await expect(page.locator('canvas')).toBeHidden();
  await expect(page.locator('[part=poster]')).toBeVisible();
  expect(await heard(page, 'pond-ready')).toEqual([]);
  await page.evaluate('isBusy = false');
  await hears(page, 'pond-ready');
  await expect(page.locator('canvas')).toBeVisible();
});

// A late shader makes the page wait until the GPU has finished the bake.
for (const look of ['seed="5"', 'scenery="zen" duck-image="🦆"', 'scenery="water"'])
  test(`every shader is ready before the first frame, with ${look}`, async ({ page, open }) => {
    await page.addInitScript(countLinks);
    await open(`${LOADER}<duck-pond paused ${look}></duck-pond>`);
    await hears(page, 'pond-ready');
    await page.waitForFunction('hasBaked()');
    const { early, late } = await page.evaluate<{ early: number; late: number }>('links');
    expect(early).toBeGreaterThan(0);
    expect(late).toBe(0);
  });
