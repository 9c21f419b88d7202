// Builds dist/embed: the loader and its chunks, the one-file build, the iframe page and the configurator.
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { minify, type MinifyOptions } from 'terser';
import type { Outline } from '../../src/element/loader/widget-element';
import { outlines } from '../../src/element/loader/outlines';
import { root } from '../lib/entries';
import { withAlreadyLoaded } from './already-loaded';
import { inlineCss } from './inline-css';
import { writeNotices } from './notices';
import { patch, patchFile } from './patch';
import { slimThree } from './slim-three';
import { sourcePlugin, WORKER_SOURCE } from './source-plugin';
import { PREACT_ALIAS, withoutReact } from './without-react';

const ELEMENT = join(root, 'src/element');
const MOUNTS = ['mount-duck-pond', 'mount-fish-pond', 'mount-jewels', 'mount-lab'];

const OUTPUT = { minify: true, target: 'es2022', legalComments: 'none' } as const;
/** A page's own scripts must still parse in browsers that are too old for the chunks, to show a placeholder. */
const OLDEST_PARSERS = ['safari15', 'chrome91', 'firefox90'];
const BUNDLE = {
  ...OUTPUT,
  absWorkingDir: root,
  bundle: true,
  format: 'iife',
  write: false,
  metafile: true,
  alias: PREACT_ALIAS,
  define: { 'process.env.NODE_ENV': '"production"', __THREE_DEVTOOLS__: 'undefined' },
} satisfies BuildOptions;

/** Keeps a script right on a page in any encoding. esbuild escapes text, but not regular expressions. */
const toAscii = (code: string): string =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Inlined, a function would be made anew at each call. */
const COMPRESS = { passes: 2, reduce_funcs: false };

/** Terser takes 3% off what esbuild leaves, but is too slow for the builds that no visitor waits for. */
const squeeze = async (code: string, options: MinifyOptions = { compress: COMPRESS }): Promise<string> =>
  (await minify(code, { ecma: 2020, ...options })).code!;

/** Nothing in the loader runs often, and these fields never leave it. */
const SQUEEZE_LOADER = {
  compress: { passes: 3 },
  mangle: {
    properties: { regex: /^(colours|eventPrefix|isLinkedFrom|kinds|letsClicksThrough|sketch|tallest)$/ },
  },
};

/** The loader needs only each option's name and kind, not the tables. */
const inlineOutlines = patchFile(
  join(ELEMENT, 'loader/outlines.ts'),
  () =>
    `export const outlines = {${Object.entries(outlines).map(([name, outline]) => `${name}: ${printOutline(outline)}`)}};`,
);

/** Nor does its sketch use these colours. */
const BUILT_IN = join(root, 'src/pond/theme/built-in.ts');
const fewerColours = patchFile(BUILT_IN, (source) =>
  patch(source, BUILT_IN, /\b(leaves|shadow|rock|blossom|light|glow|panel|text): '#\w+',/g, () => ''),
);

/** Lists the names under their kinds, as there are many names and few kinds. */
function printOutline({ kinds, ...rest }: Outline): string {
  const groups = new Map<string, string[]>();
  for (const [name, kind] of Object.entries(kinds)) {
    const text = JSON.stringify(kind);
    groups.set(text, [...(groups.get(text) ?? []), name]);
  }
  const rows = [...groups].map(([kind, names]) => `[${kind}, "${names.join(' ')}"]`);
  const entries = `[${rows}].flatMap(([kind, names]) => names.split(' ').map((name) => [name, kind]))`;
  return `{ ...${JSON.stringify(rest)}, kinds: Object.fromEntries(${entries}) }`;
}

/** It runs at once, unless the configurator has asked for its source, to put in a page of one file. */
const withHandOver = (code: string): string =>
  `(globalThis.document?.currentScript?.duckPond??(run=>run()))(()=>{${code}});\n`;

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

/** A classic script loads others only through `loadChunk`, and by their bare names. */
function assertLinked(code: string, file: string): void {
  const left = /\bimport\(.{0,60}|\b(from|import) ?"\.\/.{0,60}/.exec(code);
  if (left) throw new Error(`The build could not link ${left[0]} in ${file}.`);
}

/**
 * esbuild splits only into modules, so each is turned into the classic script that load-chunk.ts expects. Its own
 * conversion would add 300 bytes of helpers to each chunk, for live bindings, which no export of ours needs.
 */
export async function toClassicScript(code: string, file: string, metafile: Metafile): Promise<string> {
  const linked = code
    .replace(/import\("\.\/([\w-]+\.js)"\)/g, (_, chunk) => loadCall(metafile, chunk))
    .replace(
      /import(?:(\{[\w$, ]*\})from)?"\.\/([\w-]+\.js)"/g,
      (_, names: string | undefined, chunk) =>
        `${names ? `const${names.replaceAll(' as ', ':')}=` : ''}require("${chunk}")`,
    )
    .replace(
      /export(\{[\w$, ]*\});?\s*$/,
      (_, names: string) =>
        `Object.assign(module.exports,${names.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1')})`,
    );
  assertLinked(linked, file);
  const wrapped = `document.currentScript.duckPond((module,require,loadChunk,chunkBase)=>{"use strict";${linked}})`;
  return toAscii(await squeeze(wrapped));
}

/** Points the loader's `import('./mount/mount-…')` at the chunks. */
function linkLoader(metafile: Metafile): Plugin {
  const fileOf = (mount: string): string =>
    basename(
      Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint?.includes(`${mount}.ts`))![0],
    );
  const index = join(ELEMENT, 'index.ts');
  return patchFile(index, (source) => {
    const linked = patch(source, index, /import\('\.\/mount\/(mount-[\w-]+)'\)/g, (_, mount) =>
      loadCall(metafile, fileOf(mount)),
    );
    assertLinked(linked, index);
    return `import { loadChunk } from './loader/load-chunk';${linked}`;
  });
}

export async function buildEmbed(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(join(folder, 'chunks'), { recursive: true });
  const inputs = new Set<string>();
  async function bundle(file: string, entry: string, plugins: Plugin[] = []): Promise<string> {
    const { outputFiles, metafile } = await build({
      ...BUNDLE,
      entryPoints: [entry],
      target: OLDEST_PARSERS,
      plugins: [inlineCss, withoutReact, ...plugins],
    });
    Object.keys(metafile.inputs).forEach((input) => inputs.add(input));
    const banner = file.startsWith('duck-pond') ? '/*! duck-pond, MIT. See LICENSES.txt. */\n' : '';
    const [{ text }] = outputFiles;
    const code = toAscii(file === 'duck-pond.js' ? await squeeze(text, SQUEEZE_LOADER) : text);
    await writeFile(join(folder, file), banner + (file === 'duck-pond.full.js' ? withHandOver(code) : code));
    return code;
  }

  const chunks = await build({
    ...BUNDLE,
    entryPoints: MOUNTS.map((mount) => join(ELEMENT, 'mount', mount)),
    format: 'esm',
    splitting: true,
    outdir: 'chunks',
    entryNames: '[name]-[hash]',
    plugins: [inlineCss, withoutReact, sourcePlugin(HOSTED_WORKER, withAlreadyLoaded), slimThree()],
  });
  for (const { path, text } of chunks.outputFiles) {
    await writeFile(
      join(folder, 'chunks', basename(path)),
      await toClassicScript(text, path, chunks.metafile),
    );
  }

  const index = join(ELEMENT, 'index.ts');
  const worker = await bundle('chunks/sweep.worker.js', WORKER_SOURCE);
  await bundle('duck-pond.js', index, [inlineOutlines, fewerColours, linkLoader(chunks.metafile)]);
  await bundle('duck-pond.full.js', index, [sourcePlugin(blobWorker(JSON.stringify(worker))), slimThree()]);
  await bundle('iframe.js', join(ELEMENT, 'pages/iframe/main.ts'), [inlineOutlines]);
  await bundle('configurator.js', join(ELEMENT, 'pages/configurator/main.tsx'));
  for (const file of ['iframe/iframe', 'configurator/configurator'].flatMap((page) => [
    `${page}.html`,
    `${page}.css`,
  ])) {
    await copyFile(join(ELEMENT, 'pages', file), join(folder, basename(file)));
  }
  await writeNotices(join(folder, 'LICENSES.txt'), inputs);
}
