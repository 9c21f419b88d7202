// npm run bench [step] [memory] [page] [paint]: us and the peers in one run. With no part named, all of them.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { buildSync } from 'esbuild';
import { benchMemory, benchStep } from './step';

const here = import.meta.dirname;
const parts: Record<string, () => unknown> = {
  step: benchStep,
  memory: benchMemory,
  page: async () => (await import('./page')).benchPage(),
  paint: () => import('./frame-cost'),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(parts, name));
if (unknown)
  throw new Error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(parts).join(', ')}.`);

if (!existsSync(`${here}/peers/node_modules`))
  execSync('npm ci --ignore-scripts', { cwd: `${here}/peers`, stdio: 'inherit' });
buildSync({
  entryPoints: [`${here}/../src/pond/sim/index.ts`],
  bundle: true,
  format: 'esm',
  outfile: `${here}/.cache/sim.js`,
});

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name]();
