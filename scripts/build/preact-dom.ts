// For the script builds only. fiber brings a whole React renderer for the scene, and react-dom would be a second,
// of 64 kB gzipped, for a few buttons. So there Preact renders the DOM. The two trees meet only in stage/host.ts,
// which passes plain props from one to the other.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'esbuild';
import { root } from '../lib/entries';

const COPY = 'scene';
const IN_SCENE = /node_modules|[\\/]scene[\\/]|[\\/]stage[\\/](surface|SceneRoot|scene-context|springs)\./;
/** Holds no state, so each side can have a copy. */
const ON_BOTH_SIDES = /[\\/]stage[\\/]hooks\.ts$/;

const PREACT: Record<string, string> = {
  react: 'preact/compat',
  'react/jsx-runtime': 'preact/compat/jsx-runtime',
  'react-dom': 'preact/compat',
  'react-dom/client': 'preact/compat/client',
};

const inRepository = (path: string): string => path.slice(root.length - 1);

export const preactDom: Plugin = {
  name: 'preact-dom',
  setup(build) {
    build.onLoad({ filter: /./, namespace: COPY }, ({ path }) => ({
      contents: readFileSync(path),
      loader: 'ts',
      resolveDir: dirname(path),
    }));
    build.onResolve({ filter: /^react(-dom)?(\/|$)/ }, ({ path, importer, namespace, resolveDir, kind }) =>
      namespace === COPY || IN_SCENE.test(inRepository(importer))
        ? undefined
        : build.resolve(PREACT[path], { resolveDir, kind }),
    );
    build.onResolve({ filter: /^\./ }, ({ path, importer, resolveDir }) => {
      if (importer.includes('node_modules') || !IN_SCENE.test(inRepository(importer))) return undefined;
      const file = ['.ts', '.tsx'].map((ending) => join(resolveDir, path + ending)).find(existsSync);
      if (!file || IN_SCENE.test(inRepository(file))) return undefined;
      if (ON_BOTH_SIDES.test(file)) return { path: file, namespace: COPY };
      if (!/^import (?!type)[^;]*from 'react'/m.test(readFileSync(file, 'utf8'))) return undefined;
      return {
        errors: [{ text: `A scene may not use ${file}, whose hooks are Preact's in the script builds.` }],
      };
    });
  },
};
