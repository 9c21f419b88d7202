// Makes sure that the browser tests have a Chrome.
import { execSync } from 'node:child_process';
import { findChrome, findOnPath } from './lib/browser';

const APT =
  'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium';

function install(what: string, command: string): void {
  console.log(`No Chrome or Chromium on PATH or in CHROME_PATH. Installing ${what}…`);
  try {
    execSync(command, { stdio: 'inherit' });
  } catch {
    console.error(`Could not install ${what}.`);
  }
}

try {
  if (!findChrome() && process.getuid?.() === 0 && findOnPath('apt-get'))
    install('the system’s Chromium', APT);
  if (!findChrome()) install('Playwright’s Chromium', 'npx playwright install chromium --no-shell');
  if (!findChrome()) throw new Error('Install Chrome or Chromium, or set CHROME_PATH to it, then try again.');
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
