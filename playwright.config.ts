import { defineConfig } from '@playwright/test';
import { CHROME_ARGS, findChrome } from './scripts/lib/browser';

const port = Number(process.env.E2E_PORT ?? 5100);
const baseURL = `http://127.0.0.1:${port}`;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  // Software WebGL uses every core, and a retry would only hide a flake.
  workers: 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 60_000, toPass: { timeout: 60_000 } },
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 800, height: 600 },
    // The page itself is painted on the CPU, as on a machine with no GPU. Through software GL it takes seconds.
    launchOptions: { executablePath: findChrome(), args: [...CHROME_ARGS, '--disable-gpu-compositing'] },
  },
  webServer: {
    command: `vite build --config e2e/pages.config.ts && vite preview --config e2e/pages.config.ts --port ${port}`,
    url: `${baseURL}/e2e/stage/host.html`,
    timeout: 180_000,
  },
});
