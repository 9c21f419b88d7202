// What holds for a pond as a component and as an element alike. Each check finds the pond's handle in `pond`.
import { expect, type Page } from '@playwright/test';
import type { Host } from './fixture';

export async function expectSameAtAnyFrameRate(page: Page) {
  const ponds = await page.evaluate(() => {
    // A busy test machine is not the subject: here ticks cost nothing.
    performance.now = () => 0;
    return [30, 60, 120, 144].map((hertz) => {
      pond.pause();
      pond.reset();
      pond.play();
      probe.runFrames(1 + hertz * 10, hertz);
      return pond.snapshot();
    });
  });
  expect(ponds[0].time).toBe(10);
  for (const other of ponds) expect(other).toEqual(ponds[0]);
}

export async function expectNoCatchingUp(page: Page) {
  for (const how of ['paused', 'hidden']) {
    const gained = await page.evaluate((how) => {
      const hold = (held) => (how === 'hidden' ? probe.setHidden(held) : held ? pond.pause() : pond.play());
      const { time } = pond.stats();
      hold(true);
      probe.runFrames(2, 1 / 300);
      hold(false);
      probe.runFrames(2, 100);
      return pond.stats().time - time;
    }, how);
    expect(gained, how).toBeCloseTo(0.01);
  }
}

/** For a pond that was shown under reduced motion. */
export async function expectStillUntilPlayed(host: Host) {
  const { page } = host;
  await host.expectRest();
  expect(await page.evaluate(() => pond.stats().time)).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await host.expectMotion();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await host.expectRest();
  await page.getByRole('button', { name: 'Play' }).click();
  await host.expectMotion();
}

/** For a paused pond that fills a window of 1440 × 600. */
export async function expectSpreadThroughResize(page: Page) {
  const look = () =>
    page.evaluate(() => {
      const { ducks, fish } = pond.snapshot();
      const across = ducks.map(({ x }) => x);
      return {
        ids: [...ducks, ...fish].map(({ id }) => id),
        spread: Math.max(...across) - Math.min(...across),
      };
    });
  const before = await look();
  await page.setViewportSize({ width: 320, height: 600 });
  await expect.poll(async () => (await look()).spread).toBeLessThan(before.spread * 0.6);
  await page.setViewportSize({ width: 1440, height: 600 });
  await expect.poll(async () => (await look()).spread).toBeGreaterThan(before.spread * 0.85);
  expect((await look()).ids).toEqual(before.ids);
}
