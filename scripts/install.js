// Installs the dependencies if any is missing or out of date. It runs before they exist, so it imports none.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => (existsSync(root + path) ? JSON.parse(readFileSync(root + path, 'utf8')) : undefined);

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`duck-pond needs Node 20.19 or later, but this is ${process.version}.`);
  process.exit(1);
}

const missing = Object.entries(read('package-lock.json').packages).some(
  ([path, { version, optional }]) => path && !optional && read(`${path}/package.json`)?.version !== version,
);
if (missing) {
  console.error('Installing dependencies…');
  // To stderr, since `npm pack` prints the tarball's name to stdout.
  const { status } = spawnSync('npm ci --include=dev', { cwd: root, stdio: ['ignore', 2, 2], shell: true });
  process.exit(status ?? 1);
}
