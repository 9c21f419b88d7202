/** Finds the links in a column that was pasted from a spreadsheet, a course system or a mail program. */
import { RUN_CODE, unescaped } from '../share/address';
import { readLink } from '../share/link';

interface PastedLink {
  /** From 1. */
  readonly line: number;
  /** What else its line holds, such as a name. */
  readonly beside: string;
  /** Empty where the line has none. */
  readonly text: string;
}

/** An address inside another's query is part of that one. */
const ADDRESS = /(?<![=\w])(?=(?:https?|file):\/\/)/i;
const LINK = /(?:(?<![\w-])[\w-]+=(?=pond\d)|(?:https?|file):\/\/|pond\d+\.\d+\.)[^\s",;]*/gi;
const HEADING = /\b(links?|urls?|names?)\b/i;
/** The longest link, wrapped at 60 letters. */
const MAX_WRAPPED_LINES = 520;

const hasCode = (text: string): boolean => RUN_CODE.test(unescaped(text));
const hasLink = (text: string): boolean => ADDRESS.test(text) || hasCode(text);

function isWhole(text: string): boolean {
  try {
    return !!readLink(text);
  } catch {
    return false;
  }
}

/** How many of the lines after this one a mail program has wrapped it onto. A link that is cut off takes none. */
function countWrapped(lines: readonly string[], at: number): number {
  if (!hasLink(lines[at]) || isWhole(lines[at])) return 0;
  let text = lines[at];
  for (const [count, next] of lines.slice(at + 1, at + MAX_WRAPPED_LINES).entries()) {
    if (ADDRESS.test(next) || (hasCode(text) && hasCode(next))) break;
    if (isWhole((text += next))) return count + 1;
  }
  return 0;
}

/** Every line that is not blank or a heading gives one at least, so that no student drops out unseen. */
export function splitLinks(pasted: string): PastedLink[] {
  const lines = pasted.split(/\r\n|[\r\n\u2028\u2029]/);
  const found: PastedLink[] = [];
  for (let at = 0; at < lines.length; at++) {
    const [line, wrapped] = [at + 1, countWrapped(lines, at)];
    const text = lines
      .slice(at, at + wrapped + 1)
      .map((part) => (wrapped ? part.replace(/^[\s>]+|\s+$/g, '') : part))
      .join('');
    at += wrapped;
    const beside = text
      .replace(LINK, ' ')
      .replace(/[\s",;<>\u200b]+/g, ' ')
      .trim()
      .slice(0, 200);
    const addresses = text.split(ADDRESS).filter(hasLink);
    const links = addresses.some(hasCode) ? addresses.filter(hasCode) : addresses.slice(0, 1);
    if (links.length > 0) found.push(...links.map((link) => ({ line, beside, text: link })));
    else if (beside && (found.length > 0 || !HEADING.test(beside))) found.push({ line, beside, text: '' });
  }
  return found;
}
