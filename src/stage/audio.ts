import { useEffect, useRef } from 'react';
import { failure } from '../core/error';
import { useLatest } from './hooks';

export interface Voice {
  /** Stops its timers and subscriptions. The host closes the context. */
  dispose(): void;
}

/** Imports the code that makes the sounds, and gives the function that starts it on a context. */
export type VoiceLoader<Made extends Voice> = () => Promise<(context: AudioContext) => Made>;

const GESTURES = ['click', 'keydown', 'pointerup'];

/**
 * Owns an AudioContext while `enabled`. There is none until sound is `audible` and the visitor has made a
 * gesture, and it is suspended whenever sound is not. The result holds the voice while it can be heard.
 */
export function useAudio<Made extends Voice>(
  enabled: boolean,
  audible: boolean,
  load: VoiceLoader<Made>,
  onError: (error: Error) => void,
): { readonly current: Made | null } {
  const latest = useLatest({ audible, load, onError });
  const activeVoice = useRef<Made | null>(null);
  const refresh = useRef<(() => void) | null>(null);

  useEffect(() => {
    if (!enabled || typeof AudioContext !== 'function') return;
    const listeners = new AbortController();
    const { signal } = listeners;
    let gestured = false;
    let context: AudioContext | undefined;
    let voice: Made | undefined;

    const open = async (): Promise<void> => {
      const opened = (context = new AudioContext());
      const start = await latest.current.load();
      if (signal.aborted) return;
      voice = start(opened);
      sync();
    };
    const sync = (): void => {
      const wanted = gestured && latest.current.audible && !document.hidden;
      activeVoice.current = (wanted && voice) || null;
      if (context) (wanted ? context.resume() : context.suspend()).catch(() => {});
      else if (wanted) {
        open().catch((cause) =>
          latest.current.onError(failure('loadFailed', 'The sound could not start.', cause)),
        );
      }
    };
    // Every gesture, not just the first: Safari only resumes a context from inside one.
    const onGesture = (): void => {
      gestured ||= navigator.userActivation?.hasBeenActive ?? true;
      sync();
    };
    for (const type of GESTURES) document.addEventListener(type, onGesture, { signal, capture: true });
    document.addEventListener('visibilitychange', sync, { signal });
    refresh.current = sync;
    return () => {
      listeners.abort();
      refresh.current = activeVoice.current = null;
      voice?.dispose();
      context?.close().catch(() => {});
    };
  }, [enabled, latest]);

  useEffect(() => refresh.current?.(), [audible]);
  return activeVoice;
}
