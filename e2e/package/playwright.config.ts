import { defineConfig } from '@playwright/test';
import shared from '../../playwright.config';

/** The checks of the packed package. They install it outside the checkout, and so need the npm registry. */
export default defineConfig({
  ...shared,
  testDir: '.',
  testMatch: '*.check.ts',
  outputDir: '../../test-results/package',
  // Most of the time goes on installs and builds, which use one core each.
  workers: 2,
  fullyParallel: true,
  timeout: 900_000,
  globalSetup: './pack.ts',
  webServer: undefined,
});
