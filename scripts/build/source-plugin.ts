import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { root } from '../lib/entries';
import { minifyGlsl } from './glsl';

export const WORKER_SOURCE = 'src/lab/sweep.worker.ts';
const NEW_WORKER =
  /new Worker\(\s*new URL\('[./]*sweep\.worker\.ts', import\.meta\.url\),\s*\{[^}]*\},?\s*\)/;

/** The end of a row of an option table. Only the docs, Storybook and the configurator, which has its own build, read it. */
const ROW_DESCRIPTION = /,\n {4}description: '.*' \}(?=,$| as const;$)/gm;

/** Prepares our own source for a build. `newWorker` is the expression that starts the sweep worker there. */
export function sourcePlugin(
  newWorker: string,
  rewrite = (source: string, _path: string): string => source,
): Plugin {
  return {
    name: 'source',
    setup(build) {
      let startsWorker = false;
      build.onLoad({ filter: /\.tsx?$/, namespace: 'file' }, async ({ path }) => {
        if (!path.startsWith(join(root, 'src'))) return undefined;
        const source = minifyGlsl(await readFile(path, 'utf8'), path).replace(ROW_DESCRIPTION, ' }');
        const contents = source.replace(NEW_WORKER, () => newWorker);
        startsWorker ||= contents !== source;
        if (contents.includes(".worker.ts'"))
          throw new Error(`${path} starts a worker in a way that no build knows.`);
        return { contents: rewrite(contents, path), loader: path.endsWith('x') ? 'tsx' : 'ts' };
      });
      build.onEnd(({ errors }) => {
        if (!errors.length && !startsWorker)
          throw new Error(`The build patches ${NEW_WORKER}, which no file has.`);
      });
    },
  };
}
