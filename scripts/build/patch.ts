import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

/** Replaces text that a build relies on finding, and fails the build when it is no longer there. */
export function patch(
  source: string,
  file: string,
  pattern: RegExp,
  replace: (match: string, ...groups: string[]) => string,
): string {
  if (source.search(pattern) < 0) throw new Error(`The build patches ${pattern} in ${file}, which has none.`);
  return source.replace(pattern, replace);
}

/** Fails a build that did not come upon each of the files that it has a patch for. */
export function assertPatched(expected: Iterable<string>, patched: ReadonlySet<string>): void {
  const missed = [...expected].filter((file) => !patched.has(file));
  if (missed.length) throw new Error(`The build patches ${missed.join(', ')}, but found no such file.`);
}

/** Rewrites one TypeScript file as it is bundled, and fails a build that does not hold it. */
export function patchFile(file: string, rewrite: (source: string) => string): Plugin {
  return {
    name: 'patch-file',
    setup(build) {
      const patched = new Set<string>();
      build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        if (path !== file) return undefined;
        patched.add(path);
        return { contents: rewrite(await readFile(path, 'utf8')), loader: 'ts' };
      });
      build.onEnd(({ errors }) => {
        if (!errors.length) assertPatched([file], patched);
      });
    },
  };
}
