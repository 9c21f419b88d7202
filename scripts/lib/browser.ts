import { accessSync, constants, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Software WebGL, so that every machine draws alike, and no calls home. */
export const CHROME_ARGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findOnPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find(isProgram);
}

/** `CHROME_PATH`, else Chrome or Chromium on PATH or in its usual place, else Playwright's own. */
export function findChrome(): string | undefined {
  const given = process.env.CHROME_PATH;
  if (given) {
    if (isProgram(given)) return given;
    throw new Error(`CHROME_PATH is "${given}", which is not a program. Correct it or unset it.`);
  }
  return NAMES.map(findOnPath).find(Boolean) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

/** A headless Chrome for scripts. Close it when done: a page left open goes on drawing. */
export function launchChrome(extraArgs: string[] = []): Promise<Browser> {
  const executablePath = findChrome();
  if (!executablePath)
    throw new Error('No Chrome or Chromium found. Set CHROME_PATH, or run `npm test` once.');
  return chromium.launch({ executablePath, args: [...CHROME_ARGS, ...extraArgs] });
}
