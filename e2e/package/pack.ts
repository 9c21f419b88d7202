import { mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../scripts/lib/entries';
import { run } from './project';

/** Builds and packs the package once, into a folder outside the checkout. */
export default async function pack(): Promise<() => void> {
  const outside = (process.env.PACKAGE_CHECKS = mkdtempSync(join(tmpdir(), 'duck-pond-checks-')));
  await run(`npm pack --pack-destination "${outside}"`, root);
  renameSync(join(outside, readdirSync(outside)[0]), join(outside, 'duck-pond.tgz'));
  await run('tar -xzf duck-pond.tgz', outside);
  return () => rmSync(outside, { recursive: true, force: true });
}
