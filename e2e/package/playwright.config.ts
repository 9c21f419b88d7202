import { defineConfig } from '@playwright/test';
import shared from '../../playwright.config';
import { findOnPath } from '../../scripts/lib/browser';

// With no GPU, full Chromium takes seconds more to paint each page. browsers.check.ts still uses it.
const shell = !process.env.CHROME_PATH && findOnPath('chromium-headless-shell');

/** The checks of the packed package. They install it outside the checkout, and so need the npm registry. */
export default defineConfig({
  ...shared,
  testDir: '.',
  projects: [{ testMatch: '*.check.ts' }],
  outputDir: '../../test-results/package',
  fullyParallel: true,
  timeout: 900_000,
  globalSetup: './pack.ts',
  webServer: undefined,
  use: {
    ...shared.use,
    // The test's own limit leaves room for installs. A page that never starts should fail sooner.
    actionTimeout: 120_000,
    launchOptions: { ...shared.use!.launchOptions, ...(shell && { executablePath: shell }) },
  },
});
