import { useEffect, useRef, type RefObject } from 'react';
import { failure } from '../core/error';
import { useLatest } from './hooks';

export interface Voice {
  /** Stops its timers and subscriptions. The host closes the context. */
  dispose(): void;
}

/** Imports the code that makes the sounds, and gives the function that starts it on a context. */
export type VoiceLoader<Made extends Voice> = () => Promise<(context: AudioContext) => Made>;

const GESTURES = ['click', 'keydown', 'pointerup'];

/** Whether a control of the page has just been pressed, such as one that brought the widget in. */
function followsPress(page: Document): boolean {
  return !!navigator.userActivation?.isActive && page.activeElement !== page.body;
}

/**
 * Owns an AudioContext while `enabled`. There is none until sound is `audible` and the visitor has made a
 * gesture, and it is suspended whenever sound is not. The result holds the voice while it can be heard.
 */
export function useAudio<Made extends Voice>(
  element: RefObject<Element | null>,
  enabled: boolean,
  audible: boolean,
  load: VoiceLoader<Made>,
  onError: (error: Error) => void,
): { readonly current: Made | null } {
  const latest = useLatest({ enabled, audible, load, onError });
  const activeVoice = useRef<Made | null>(null);
  const refresh = useRef<(() => void) | null>(null);

  useEffect(() => {
    if (typeof AudioContext !== 'function') return;
    const page = element.current?.ownerDocument ?? document;
    const listeners = new AbortController();
    const { signal } = listeners;
    let gestured = followsPress(page);
    let context: AudioContext | undefined;
    let voice: Made | undefined;

    const open = async (): Promise<void> => {
      const opened = (context = new AudioContext());
      opened.onstatechange = sync;
      const start = await latest.current.load();
      if (context !== opened) return;
      voice = start(opened);
      sync();
    };
    const close = (): void => {
      voice?.dispose();
      if (context) context.onstatechange = null;
      context?.close().catch(() => {});
      context = voice = undefined;
      activeVoice.current = null;
    };
    const sync = (): void => {
      if (!latest.current.enabled) return close();
      const wanted = gestured && latest.current.audible && !page.hidden;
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
      // After a call, iOS may never let this one resume.
      if (context?.state === 'interrupted') close();
      sync();
    };
    // Even while sound is off, because the gesture that turns it on comes first.
    for (const type of GESTURES) page.addEventListener(type, onGesture, { signal, capture: true });
    page.addEventListener('visibilitychange', sync, { signal });
    refresh.current = sync;
    return () => {
      listeners.abort();
      refresh.current = null;
      close();
    };
  }, [element, latest]);

  useEffect(() => refresh.current?.(), [enabled, audible]);
  return activeVoice;
}
