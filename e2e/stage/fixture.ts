import { test as base, expect, type Page } from '@playwright/test';
import { installProbe } from './probe';

export { expect };
export const PONDS = ['DuckPond', 'FishPond'];
/** FishPond is DuckPond with other defaults, so the slowest rows leave it out. */
export const PRODUCTS = ['DuckPond', 'Jewels', 'PondLab'];
/** For the rows that e2e/jewels covers with a game in progress. */
export const WITHOUT_JEWELS = ['DuckPond', 'PondLab'];
export const WIDGETS = [...PRODUCTS, 'FishPond'];

/** Notices from three, fiber and the software renderer, which no page can prevent. */
const NOT_OURS = /THREE\.Clock|GL Driver Message|CONTEXT_LOST_WEBGL|KHR_parallel_shader_compile|\[vite\]/;

export class Host {
  /** Console errors and warnings. A test that expects some takes them out. */
  readonly complaints: string[] = [];
  readonly uncaught: string[] = [];

  constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.uncaught.push(error.stack ?? error.message));
    page.on('console', (message) => {
      const isComplaint = ['error', 'warning'].includes(message.type()) && !NOT_OURS.test(message.text());
      if (isComplaint) this.complaints.push(message.text());
    });
  }

  /**
   * The pond's scene takes seconds to bake in software, so tests that are not about it get an empty one.
   * With `unseen` it is the real one, with its draw calls counted but skipped.
   */
  async open(widget = 'DuckPond', scene: 'empty' | 'unseen' | 'real' = 'empty') {
    const module = { contentType: 'text/javascript', body: `export * from '/e2e/stage/empty-picture.ts'` };
    if (scene === 'empty')
      await this.page.route('**/pond/scene/pond-picture.ts', (route) => route.fulfill(module));
    await this.page.addInitScript(installProbe);
    await this.page.goto('/e2e/stage/host.html');
    await this.page.evaluate(
      ([name, skip]) => ((probe.skipDrawing = skip), choose(name)),
      [widget, scene !== 'real'],
    );
  }

  /** Shows the widget, and waits until it has drawn. */
  async show(props = {}) {
    await this.page.evaluate((given) => show(widget(given)), props);
    await this.ready();
  }

  async ready() {
    await this.until(() => calls.ready > 0 || calls.errors.length > 0);
    await expect(this.poster).toHaveCount(0);
  }

  get poster() {
    return this.page.locator('[part~=poster]');
  }

  /** Polls on a timer, as the probe may have stopped the page's frames. */
  async until(condition, argument?) {
    await this.page.waitForFunction(condition, argument, { polling: 30, timeout: 60_000 });
  }

  /** Waits until ten frames pass in which nothing is requested or drawn. */
  async expectRest() {
    await expect.poll(() => this.page.evaluate(() => probe.watch())).toEqual({ requests: 0, draws: 0 });
    expect(await this.page.evaluate(() => probe.framesWaiting())).toBe(0);
  }

  async expectMotion() {
    const { time, draws } = await this.page.evaluate(() => ({ time: pond.stats().time, draws: probe.draws }));
    await this.until((was) => pond.stats().time > was.time + 0.1 && probe.draws > was.draws, { time, draws });
  }
}

/** Every test also checks that nothing was uncaught and that the console stayed quiet. */
export const test = base.extend<{ host: Host }>({
  host: async ({ page }, run) => {
    const host = new Host(page);
    await run(host);
    expect(host.uncaught).toEqual([]);
    expect(host.complaints).toEqual([]);
  },
});
