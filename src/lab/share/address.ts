/** Where a run's code goes in a page's address, and how it is found again. */

/** Some servers refuse a longer query. */
const MAX_QUERY_LENGTH = 2000;

/** The start of a run's code. */
export const RUN_CODE = /pond\d+\.\d+\./;

/** Any lab's field, with the mark before it. */
const RUN_FIELD = /([#?&])(?:!?\/)?[^#?&=/]*?(?:=|%3D)pond\d+\.[^#&]*(&?)/gi;

/** Undoes percent-escapes of ASCII, twice over for a link that a mail filter has wrapped in its own. */
export function unescaped(text: string): string {
  return text
    .replace(/%25(?=[\da-f]{2})/gi, '%')
    .replace(/%([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

function withoutRuns(page: string): string {
  const shorter = page.replace(RUN_FIELD, (_, mark: string, more: string) => (more ? mark : ''));
  return shorter === page ? page : withoutRuns(shorter);
}

/**
 * The page's address with this run in it, and no other. The code goes in the fragment, which no server sees,
 * unless a route or a slide is there: many routers lose their way if anything is added to that.
 * @param isPersonal It holds a student's name or answers, and so stays in the fragment whatever is there.
 */
export function linkTo(page: string, key: string, code: string, isPersonal = false): string {
  const url = new URL(withoutRuns(page));
  const field = `${encodeURIComponent(key)}=${code}`;
  const add = (part: string, mark: string): string => (part ? part + mark + field : field);
  const isRoute = url.hash !== '' && !/^#[\w-]+=/.test(url.hash);
  if (isRoute && !isPersonal && add(url.search, '&').length <= MAX_QUERY_LENGTH)
    url.search = add(url.search, '&');
  else url.hash = add(url.hash, isRoute && !url.hash.includes('?') ? '?' : '&');
  return url.href;
}

/** Whether two texts hold the same run, going by the length and checksum at the head of its code. */
export function holdSameRun(...texts: [string, string]): boolean {
  const [first, second] = texts.map((text) => /pond(\d+\.){3}\w+/.exec(text)?.[0]);
  return first !== undefined && first === second;
}

/** This lab's field of an address, however a router or a mail program has escaped it or moved it. */
export function findInAddress(address: string, key: string): string | undefined {
  const name = unescaped(encodeURIComponent(key))
    .replace(/[^\w% ]/g, '\\$&')
    .replaceAll(' ', '[ +]');
  // A link may be cut off anywhere, but a field of the page's own may have the same name.
  const field = new RegExp(`[#?&;/!]${name}=((?:3D)?pond\\d[^&#]*|(?:p|po|pon|pond)?$)`, 'gi');
  const code = [...unescaped(address).matchAll(field)].at(-1)?.[1];
  return code === undefined ? undefined : `#run=${code}`;
}
