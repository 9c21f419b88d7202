import type { Lab } from './lab';
import { warningOf } from './notices';

const TYPES: Record<string, string> = {
  csv: 'text/csv;charset=utf-8',
  json: 'application/json',
  png: 'image/png',
};

export function download(name: string, contents: string | Blob): void {
  const href = URL.createObjectURL(new Blob([contents], { type: TYPES[name.split('.').at(-1)!] }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Whatever goes wrong in it is told to the student. */
export async function attempt(lab: Lab, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    lab.showNotice(warningOf(error, lab.labels));
  }
}
