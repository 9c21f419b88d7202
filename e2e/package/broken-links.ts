import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { JSDOM } from 'jsdom';

/** Each link, image or script in a folder's pages that leads to no file of the folder, or to no place in one. */
export function findBrokenLinks(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.html'),
  );
  const pages = new Map(
    paths.map((path) => [join(folder, path), JSDOM.fragment(readFileSync(join(folder, path), 'utf8'))]),
  );

  function isBroken(link: string, from: string): boolean {
    const url = new URL(link, pathToFileURL(from));
    if (url.protocol !== 'file:') return false;
    const file = fileURLToPath(url);
    // Not every host makes a page of a folder.
    if (!file.startsWith(folder) || !existsSync(file) || statSync(file).isDirectory()) return true;
    const place = decodeURIComponent(url.hash.slice(1));
    // With an `=`, it is a page's own state.
    return !!place && !place.includes('=') && pages.has(file) && !pages.get(file)!.getElementById(place);
  }

  return [...pages].flatMap(([file, page]) =>
    [...page.querySelectorAll('a[href], link[href], [src]')]
      .map((element) => element.getAttribute('href') ?? element.getAttribute('src')!)
      .filter((link) => isBroken(link, file))
      .map((link) => `${file.slice(folder.length)}: ${link}`),
  );
}
