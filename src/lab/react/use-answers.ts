import { useEffect, useRef, useState } from 'react';
import { hashText } from '../../core/random';
import { useCommitEffect } from '../../stage/hooks';
import {
  clearStored,
  NOTHING_STORED,
  readStored,
  watchStored,
  writeStored,
  type StoredWork,
} from '../share/stored-work';
import { isBlank, type Work } from '../share/work';

/** On a shared computer, the next student must not be able to bring them back. */
const UNDO_MS = 20_000;

export interface Answers {
  /** Those on show: the student's own, or what came with a link or a file. */
  readonly work: Work;
  /** They came with a link or a file, and writing in them would replace the student's own. */
  readonly isLocked: boolean;
  /** The browser refused to store the last change. */
  readonly isUnkept: boolean;
  /** For a short while after `clear`. */
  readonly undoClear: (() => void) | undefined;
  write(changes: Partial<Work>): void;
  /** @param isReload These may be the ones that the student has since gone on from, and then are not shown. */
  show(work: Work | undefined, isReload?: boolean): void;
  /** Makes those on show the student's own. */
  keep(): void;
  clear(): void;
}

const hashOf = (work: Work): number => hashText(JSON.stringify(work));

/** @param key Where they are stored. With none, they last as long as the lab. */
export function useAnswers(key: string | undefined): Answers {
  const [own, setOwn] = useState(NOTHING_STORED);
  const [opened, setOpened] = useState<{ work: Work; isReload: boolean }>();
  const [isUnkept, setUnkept] = useState(false);
  const [undoClear, setUndo] = useState<() => void>();
  const readKey = useRef<string>(undefined);

  useCommitEffect(() => {
    if (!key) return;
    // An effect also runs when a hidden lab is shown again, when storage may hold less than the lab does.
    if (readKey.current !== key) setOwn(readStored(key));
    readKey.current = key;
    return watchStored(key, () => setOwn(readStored(key)));
  }, [key]);
  useEffect(() => {
    if (!undoClear) return;
    const timer = setTimeout(() => setUndo(undefined), UNDO_MS);
    return () => clearTimeout(timer);
  }, [undoClear]);

  const known = [hashOf(own.work), opened?.isReload && own.source];
  const others = opened && !known.includes(hashOf(opened.work)) ? opened.work : undefined;
  const work = others ?? own.work;
  const isLocked = !!others && !isBlank(own.work);
  const store = (stored: StoredWork): void => {
    setOwn(stored);
    setOpened(undefined);
    setUndo(undefined);
    setUnkept(!!key && !writeStored(key, stored));
  };
  const adopt = (changes: Partial<Work>): void =>
    store({ work: { ...work, ...changes }, source: opened ? hashOf(opened.work) : own.source });

  return {
    work,
    isLocked,
    isUnkept,
    undoClear,
    write: (changes) => void (isLocked || adopt(changes)),
    show: (shown, isReload = false) =>
      setOpened(shown && !isBlank(shown) ? { work: shown, isReload } : undefined),
    keep: () => adopt({}),
    clear() {
      const restore = clearStored();
      setOwn(NOTHING_STORED);
      setOpened(undefined);
      setUndo(() => () => {
        restore();
        store(own);
        setOpened(opened);
      });
    },
  };
}
