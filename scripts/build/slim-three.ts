// For the script builds only: leaves out the parts of three that our flat scenes never reach.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Plugin } from 'esbuild';
import { root } from '../lib/entries';

const THREE = join(root, 'node_modules/three/src');
const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');

/** The renderer makes these whatever it draws. */
const STUBS: Record<string, string> = {
  'WebXRManager.js': `import { EventDispatcher } from '../../core/EventDispatcher.js';
    export class WebXRManager extends EventDispatcher { enabled = false; isPresenting = false; setAnimationLoop() {} getEnvironmentBlendMode() {} dispose() {} }`,
  'WebGLShadowMap.js': 'export class WebGLShadowMap { enabled = false; render() {} }',
  'WebGLEnvironments.js': 'export class WebGLEnvironments { get() { return null; } dispose() {} }',
  'WebGLOutput.js': 'export class WebGLOutput {}',
  'BackgroundBlurGenerator.js': 'export class BackgroundBlurGenerator {}',
  'WebGLMorphtargets.js': 'export class WebGLMorphtargets {}',
  'WebGLUniformsGroups.js': 'export class WebGLUniformsGroups { dispose() {} }',
  'DFGLUTData.js': 'export function getDFGLUT() {}',
};

function ourSource(): string {
  return readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .map((path) => read(root, 'src', path))
    .join('\n');
}

/** The shader chunks that this GLSL includes, directly or not. */
function findChunks(glsl: string, found: Set<string>): Set<string> {
  for (const [, name] of glsl.matchAll(/#include <(\w+)>/g)) {
    if (!found.has(name))
      findChunks(read(THREE, 'renderers/shaders/ShaderChunk', `${name}.glsl.js`), found.add(name));
  }
  return found;
}

export function slimThree(): Plugin {
  const source = ourSource();
  const unknown = source.match(/\b(Mesh(?!Basic)\w+|Line\w+|Points|Sprite|Shadow)Material\b/);
  if (unknown)
    throw new Error(`The script builds leave out the shaders of ${unknown[0]}. Add them in slim-three.ts.`);
  const basic = /MeshBasicMaterial/i.test(source)
    ? read(THREE, 'renderers/shaders/ShaderLib/meshbasic.glsl.js')
    : '';
  const chunks = findChunks(
    source + basic,
    new Set(['colorspace_pars_fragment', 'tonemapping_pars_fragment']),
  );
  const animated = new Set([...source.matchAll(/\banimated\.([a-z]\w*)/g)].map(([, name]) => name));

  function slim(path: string): string | undefined {
    const [file, folder] = [basename(path), basename(dirname(path))];
    const name = file.replace('.glsl.js', '');
    if (folder === 'ShaderChunk' && !chunks.has(name)) return `export default '';`;
    if (folder === 'ShaderLib' && !(basic && name === 'meshbasic'))
      return `export const vertex = '', fragment = '';`;
    if (name !== file) return read(path).replace(/\/\/.*|^\s+/gm, '');
    // The host page may have a three of its own, which would warn of ours.
    if (file === 'Three.Core.js') return read(path).replace(/if \( typeof window !== 'undefined' \)[^]*/, '');
    // fiber makes a Clock for each canvas, and a warning about it is of no use to the host page.
    if (file === 'Clock.js') return read(path).replace(/^\s*warn\(.*/m, '');
    return STUBS[file];
  }

  return {
    name: 'slim-three',
    setup(build) {
      // Spring lists three's exports to make `animated.*`, which would keep every one of them.
      build.onResolve({ filter: /^three$/ }, ({ importer }) =>
        importer.includes('@react-spring')
          ? { path: 'names', namespace: 'animated' }
          : { path: join(THREE, 'Three.js'), sideEffects: false },
      );
      build.onLoad({ filter: /./, namespace: 'animated' }, () => ({
        contents:
          [...animated].map((name) => `export const ${name[0].toUpperCase()}${name.slice(1)} = 0;`).join('') +
          'export {};',
      }));
      build.onLoad({ filter: /three[\\/]src[\\/]/ }, ({ path }) => {
        const contents = slim(path);
        return contents === undefined ? undefined : { contents };
      });
    },
  };
}
