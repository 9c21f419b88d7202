import { defineConfig } from 'vitest/config';
import { alias } from './scripts/lib/entries.ts';

export default defineConfig({
  resolve: { alias },
  test: {
    // Tests run in Node. One that needs a DOM starts with `// @vitest-environment jsdom`.
    include: ['{src,scripts,compat}/**/*.test.{ts,tsx}'],
    // The default leaves one core idle, which on two is half.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
