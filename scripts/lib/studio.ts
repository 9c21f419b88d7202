import type { Page } from '@playwright/test';
import { launchChrome } from './browser';
import { serveSource } from './serve-source';

/** Opens e2e/art/studio.html, which draws the pond a frame at a time, and closes it after the work. */
export async function withStudio<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  const server = await serveSource();
  const browser = await launchChrome();
  try {
    const page = await browser.newPage();
    page.on('pageerror', (error) => console.error(error));
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    await page.goto(`${server.url}/e2e/art/studio.html`, { timeout: 120_000 });
    return await work(page);
  } finally {
    await browser.close();
    await server.close();
  }
}
