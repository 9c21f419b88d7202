import { defineConfig } from 'tsup';
import { foldConstants } from './scripts/build/fold-constants';
import { inlineCss } from './scripts/build/inline-css';
import { sourcePlugin, WORKER_SOURCE } from './scripts/build/source-plugin';
import { entries } from './scripts/lib/entries';

// dist is flat, so that the worker is beside whichever chunk starts it: duck-pond/jewels/model is jewels-model.js.
const entry = Object.fromEntries(
  Object.entries(entries).map(([name, source]) => [name.split('/').slice(1).join('-') || 'index', source]),
);

// tsc writes the declarations first, which is several times faster than having tsup work them out.
const declarations = Object.fromEntries(
  Object.entries(entry).map(([name, source]) => [name, `.cache/types/${source.replace(/ts$/, 'd.ts')}`]),
);

export default defineConfig({
  entry: { ...entry, 'sweep.worker': WORKER_SOURCE },
  format: 'esm',
  target: 'es2022',
  platform: 'browser',
  // Splitting keeps 'use client' first in each entry; tsup's `treeshake` would strip it.
  splitting: true,
  clean: true,
  minifySyntax: true,
  plugins: [foldConstants],
  dts: { entry: declarations, compilerOptions: { ignoreDeprecations: '6.0' } },
  esbuildPlugins: [
    inlineCss,
    sourcePlugin(`new Worker(new URL('./sweep.worker.js', import.meta.url), { type: 'module' })`),
  ],
});
