/** A student's answers in localStorage. Nothing here throws. The format is described in docs/class.md. */
import { isRecord } from '../../core/options';
import { hashText } from '../../core/random';
import { checkWork, NO_WORK, type Work } from './work';

const PREFIX = 'duck-pond:answers:';
const VERSION = 1;

export interface StoredWork {
  readonly work: Work;
  /** The hash of the opened answers that these went on from, or 0. Opening those again must not hide these. */
  readonly source: number;
}

export const NOTHING_STORED: StoredWork = { work: NO_WORK, source: 0 };

/** Labs on this page, which gets no `storage` event for its own writes. */
const onClear = new Set<() => void>();

/** Two pages may give one name to labs that ask different things. */
export const storageKeyOf = (linkKey: string, question: string): string =>
  `${PREFIX}${linkKey}:${hashText(question).toString(36)}`;

function parse(key: string): Record<string, unknown> {
  const stored: unknown = JSON.parse(localStorage.getItem(key) ?? '{}');
  return isRecord(stored) ? stored : {};
}

export function readStored(key: string): StoredWork {
  try {
    const { work, source } = parse(key);
    return { work: checkWork(work) ?? NO_WORK, source: Number(source) || 0 };
  } catch {
    return NOTHING_STORED;
  }
}

function isNewer(key: string): boolean {
  try {
    return Number(parse(key).version) > VERSION;
  } catch {
    return false;
  }
}

/** Returns whether it was kept. What a later version of this package wrote is not ours to replace. */
export function writeStored(key: string, stored: StoredWork): boolean {
  if (isNewer(key)) return false;
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, ...stored }));
    return true;
  } catch {
    return false;
  }
}

/** Forgets the answers to every lesson on this site. Returns a function that puts them back. */
export function clearStored(): () => void {
  let gone: [string, string][] = [];
  try {
    gone = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX));
    for (const [key] of gone) localStorage.removeItem(key);
  } catch {
    // Where storage is forbidden there is nothing to forget.
  }
  onClear.forEach((notify) => notify());
  return () => {
    try {
      for (const [key, text] of gone) localStorage.setItem(key, text);
    } catch {
      // Full. The lab that undoes it still has its own answers, and says that they are not kept.
    }
    onClear.forEach((notify) => notify());
  };
}

/** Tells of changes by other labs and tabs, until the returned function is called. */
export function watchStored(key: string, notify: () => void): () => void {
  const onStorage = (event: StorageEvent): unknown => (event.key ?? key) === key && notify();
  onClear.add(notify);
  addEventListener('storage', onStorage);
  return () => {
    onClear.delete(notify);
    removeEventListener('storage', onStorage);
  };
}
