import { readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { transform, type Plugin } from 'esbuild';
import { root } from '../lib/entries';

const SUFFIX = '?inline';

/** `import css from './a.css?inline'` gives the minified text, as it does in Vite, so users import no CSS. */
export const inlineCss: Plugin = {
  name: 'inline-css',
  setup(build) {
    build.onResolve({ filter: /\.css\?inline$/ }, ({ path, resolveDir }) => ({
      path: relative(root, join(resolveDir, path)),
      namespace: 'inline-css',
    }));
    build.onLoad({ filter: /./, namespace: 'inline-css' }, async ({ path }) => {
      const source = await readFile(join(root, path.slice(0, -SUFFIX.length)), 'utf8');
      const { code } = await transform(source, { loader: 'css', minify: true });
      return { contents: code.trim(), loader: 'text' };
    });
  },
};
