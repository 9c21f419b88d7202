import { useState } from 'react';
import type { Session } from '../runtime/session';
import type { SessionState } from '../runtime/types';

/** A pause, a pause that asks whether to restart, the level picker, a level's first screen, or the end. */
export type Screen = 'pause' | 'question' | 'levels' | 'intro' | 'result';

interface Screens {
  readonly screen: Screen | null;
  /** Pauses the game behind it. */
  open(screen: 'question' | 'levels'): void;
  /** Goes back to the game, or from the picker to the end. */
  close(): void;
}

/** Which screen covers the board. */
export function useScreen(session: Session, state: SessionState): Screens {
  const { status, result, level, levels, moves, hinted } = state;
  const [opened, setOpened] = useState<'question' | 'levels' | null>(null);
  const canStay =
    opened === 'levels' ? level !== null && (status === 'paused' || result) : status === 'paused';
  if (opened && !canStay) setOpened(null);

  const name = level === null ? null : levels[level].name;
  const [introduced, setIntroduced] = useState<string | null>(null);
  // A program may start to play with no press of ours.
  if (introduced !== name && (moves > 0 || hinted || name === null)) setIntroduced(name);

  const underneath = result ? 'result' : status === 'paused' ? 'pause' : introduced !== name ? 'intro' : null;
  const screen = opened ?? underneath;
  return {
    screen,
    open(next) {
      session.setPaused(true);
      setOpened(next);
    },
    close() {
      if (screen === 'intro') setIntroduced(name);
      setOpened(null);
      session.setPaused(false);
    },
  };
}
