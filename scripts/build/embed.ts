// Builds dist/embed: the loader and its chunks, the one-file build, the iframe page and the configurator.
import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build, transform, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { outlines } from '../../src/element/loader/outlines';
import { root } from '../lib/entries';
import { inlineCss } from './inline-css';
import { writeNotices } from './notices';
import { preactDom } from './preact-dom';
import { slimThree } from './slim-three';
import { sourcePlugin, WORKER_SOURCE } from './source-plugin';

const ELEMENT = join(root, 'src/element');
const MOUNTS = ['mount-duck-pond', 'mount-fish-pond', 'mount-jewels', 'mount-lab'];

const OUTPUT = { minify: true, target: 'es2022', legalComments: 'none' } as const;
const BUNDLE = {
  ...OUTPUT,
  absWorkingDir: root,
  bundle: true,
  format: 'iife',
  write: false,
  metafile: true,
  define: { 'process.env.NODE_ENV': '"production"', __THREE_DEVTOOLS__: 'undefined' },
} satisfies BuildOptions;

/** Keeps a script right on a page in any encoding. esbuild escapes text, but not regular expressions. */
const toAscii = (code: string): string =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The loader needs only each option's name and kind, not the tables. */
const inlineOutlines: Plugin = {
  name: 'inline-outlines',
  setup: ({ onLoad }) =>
    onLoad({ filter: /loader[\\/]outlines\.ts$/ }, () => ({
      contents: `export const outlines = ${JSON.stringify(outlines)};`,
    })),
};

const blobWorker = (code: string): string =>
  `new Worker(URL.createObjectURL(new Blob([${code}], { type: 'text/javascript' })))`;

/** A worker must come from the page's own origin, so from another it starts as a blob that imports it. */
const HOSTED_WORKER = `((url) => url.origin === self.origin ? new Worker(url) :
  ${blobWorker('`importScripts(${JSON.stringify(url)})`')})(new URL('chunks/sweep.worker.js', chunkBase))`;

/** A chunk's file, then those that it needs. */
function withImports(metafile: Metafile, file: string, found = new Set<string>()): string[] {
  found.add(file);
  for (const { path, kind } of metafile.outputs[`chunks/${file}`].imports) {
    if (kind === 'import-statement' && !found.has(basename(path)))
      withImports(metafile, basename(path), found);
  }
  return [...found];
}

const loadCall = (metafile: Metafile, file: string): string =>
  `loadChunk(${withImports(metafile, file).map((name) => JSON.stringify(name))})`;

/** esbuild splits only into modules, so each is turned into the classic script that load-chunk.ts expects. */
async function toClassicScript(code: string, metafile: Metafile): Promise<string> {
  const linked = code
    .replace(/import\("\.\/([\w-]+\.js)"\)/g, (_, file) => loadCall(metafile, file))
    .replace(/(from|import) ?"\.\/([\w-]+\.js)"/g, '$1"$2"');
  const commonJs = await transform(linked, { format: 'cjs' });
  const wrapped = `document.currentScript.duckPond((module,require,loadChunk,chunkBase)=>{"use strict";${commonJs.code}})`;
  return toAscii((await transform(wrapped, OUTPUT)).code);
}

/** Points the loader's `import('./mount/mount-…')` at the chunks. */
function linkLoader(metafile: Metafile): Plugin {
  const fileOf = (mount: string): string =>
    basename(
      Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint?.includes(`${mount}.ts`))![0],
    );
  return {
    name: 'link-loader',
    setup: ({ onLoad }) =>
      onLoad({ filter: /element[\\/]index\.ts$/ }, async ({ path }) => {
        const source = await readFile(path, 'utf8');
        const linked = source.replace(/import\('\.\/mount\/(mount-[\w-]+)'\)/g, (_, mount) =>
          loadCall(metafile, fileOf(mount)),
        );
        return { contents: `import { loadChunk } from './loader/load-chunk';${linked}`, loader: 'ts' };
      }),
  };
}

export async function buildEmbed(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(join(folder, 'chunks'), { recursive: true });
  const inputs = new Set<string>();
  async function bundle(file: string, entry: string, plugins: Plugin[] = []): Promise<string> {
    const { outputFiles, metafile } = await build({
      ...BUNDLE,
      entryPoints: [entry],
      plugins: [inlineCss, ...plugins],
    });
    Object.keys(metafile.inputs).forEach((input) => inputs.add(input));
    const banner = file.startsWith('duck-pond') ? '/*! duck-pond, MIT. See LICENSES.txt. */\n' : '';
    const code = toAscii(outputFiles[0].text);
    await writeFile(join(folder, file), banner + code);
    return code;
  }

  const three = slimThree();
  const chunks = await build({
    ...BUNDLE,
    entryPoints: MOUNTS.map((mount) => join(ELEMENT, 'mount', mount)),
    format: 'esm',
    splitting: true,
    outdir: 'chunks',
    entryNames: '[name]-[hash]',
    plugins: [inlineCss, sourcePlugin(HOSTED_WORKER), three, preactDom],
  });
  for (const { path, text } of chunks.outputFiles) {
    await writeFile(join(folder, 'chunks', basename(path)), await toClassicScript(text, chunks.metafile));
  }

  const index = join(ELEMENT, 'index.ts');
  const worker = await bundle('chunks/sweep.worker.js', WORKER_SOURCE);
  await bundle('duck-pond.js', index, [inlineOutlines, linkLoader(chunks.metafile)]);
  await bundle('duck-pond.full.js', index, [
    sourcePlugin(blobWorker(JSON.stringify(worker))),
    three,
    preactDom,
  ]);
  await bundle('iframe.js', join(ELEMENT, 'pages/iframe/main.ts'), [inlineOutlines]);
  await bundle('configurator.js', join(ELEMENT, 'pages/configurator/main.tsx'), [preactDom]);
  for (const file of ['iframe/iframe', 'configurator/configurator'].flatMap((page) => [
    `${page}.html`,
    `${page}.css`,
  ])) {
    await copyFile(join(ELEMENT, 'pages', file), join(folder, basename(file)));
  }
  await writeNotices(join(folder, 'LICENSES.txt'), inputs);
}
