import { useRef, useState } from 'react';
import { useStore } from 'zustand';
import { matchesMedia, REDUCED_MOTION, useCommitEffect, watchMedia } from '../../stage/hooks';
import type { Runtime } from '../runtime/runtime';

/**
 * Renders only when what `read` gives has changed. It reads the live pond even on a server, where a store's
 * first state would miss whatever was done to the pond since.
 */
export function useRuntimeValue<Value>(runtime: Runtime, read: () => Value): Value {
  return useStore(runtime.store, read);
}

/** Whether the start screen shows: from when it is asked for until anything plays the pond. */
export function useStartScreen(runtime: Runtime, wanted: boolean): boolean {
  const [started, setStarted] = useState(false);
  if (started && !wanted) setStarted(false);
  useCommitEffect(() => {
    if (wanted) return runtime.subscribe(() => runtime.playing && setStarted(true));
  }, [runtime, wanted]);
  return wanted && !started;
}

/** Pauses while a prop asks for it or the visitor prefers reduced motion. Pressing play overrules both. */
export function useAutoPause(runtime: Runtime, asked: boolean): void {
  const before = useRef({ asked: false, reduced: false });
  const pausedHere = useRef(false);
  useCommitEffect(() => {
    const decide = (): void => {
      const reduced = matchesMedia(REDUCED_MOTION);
      const was = before.current;
      before.current = { asked, reduced };
      if ((asked && !was.asked) || (reduced && !was.reduced)) {
        // A pause that the visitor chose outlasts ours.
        pausedHere.current ||= runtime.playing;
        runtime.setPlaying(false);
      } else if (!asked && !reduced && (was.asked || (was.reduced && pausedHere.current)))
        runtime.setPlaying(true);
    };
    decide();
    const stops = [
      watchMedia(REDUCED_MOTION, decide),
      runtime.subscribe(() => (pausedHere.current &&= !runtime.playing)),
    ];
    return () => stops.forEach((stop) => stop());
  }, [runtime, asked]);
}
