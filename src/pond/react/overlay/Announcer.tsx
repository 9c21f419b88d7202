import { useEffect, useRef, type ReactElement } from 'react';
import { UNSEEN } from '../../../stage/styles';
import type { Pond } from '../../sim/api/types';

const QUIET_MS = 20_000;

/** Says some text in a live region. A new node each time, so that the same words are said again. */
export function announce(region: HTMLElement | null, text: string): void {
  region?.replaceChildren(text);
}

interface AnnouncerProps {
  pond: Pond;
  newChief: string;
  region: { current: HTMLDivElement | null };
}

/** A pond is mostly decoration, so it speaks seldom, and only to someone whose focus is in it. */
export function Announcer({ pond, newChief, region }: AnnouncerProps): ReactElement {
  const saidAt = useRef(-QUIET_MS);
  useEffect(
    () =>
      pond.on('chief', () => {
        if (performance.now() - saidAt.current < QUIET_MS) return;
        if (!region.current?.parentElement?.querySelector('.dp-marker:focus,.dp-button:focus')) return;
        saidAt.current = performance.now();
        announce(region.current, newChief);
      }),
    [pond, newChief, region],
  );
  return <div ref={region} aria-live="polite" style={UNSEEN} />;
}
