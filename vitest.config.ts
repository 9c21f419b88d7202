import { dirname } from 'node:path';
import { buildSync } from 'esbuild';
import type { Plugin } from 'vite';
import { configDefaults, defineConfig } from 'vitest/config';
import { alias } from './scripts/lib/entries.ts';

const LONG = 'src/**/*.long.test.ts';

/** Vitest turns each use of an import into a call of a getter, which a simulation's inner loops feel. A bundle has none. */
const bundleLongTests: Plugin = {
  name: 'bundle-long-tests',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('.long.test.ts')) return null;
    const options = {
      bundle: true,
      format: 'esm',
      packages: 'external',
      sourcemap: 'external',
      outdir: dirname(id),
    } as const;
    const [map, code] = buildSync({ ...options, entryPoints: [id], write: false }).outputFiles;
    return { code: code.text, map: map.text };
  },
};

export default defineConfig(({ mode }) => ({
  resolve: { alias },
  plugins: [bundleLongTests],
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
