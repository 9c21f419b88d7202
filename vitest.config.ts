import { configDefaults, defineConfig } from 'vitest/config';
import { alias } from './scripts/lib/entries.ts';

const LONG = 'src/**/*.long.test.ts';

export default defineConfig(({ mode }) => ({
  resolve: { alias },
  test: {
    // Tests run in Node. One that needs a DOM starts with `// @vitest-environment jsdom`.
    include: [mode === 'long' ? LONG : '{src,scripts,compat}/**/*.test.{ts,tsx}'],
    exclude: [...configDefaults.exclude, ...(mode === 'long' ? [] : [LONG])],
    // The default leaves one core idle, which on two is half.
    maxWorkers: '100%',
    // CI gives the long tests only what time the others leave.
    testTimeout: mode === 'long' ? 3_600_000 : 120_000,
    hookTimeout: 120_000,
  },
}));
