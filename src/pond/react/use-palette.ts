import { useState, useSyncExternalStore } from 'react';
import { PREFERS_DARK, subscribeToNothing, useMediaQuery } from '../../stage/hooks';
import { followsClock, type SettingProps } from '../theme/setting';
import { resolveTheme, type Palette, type Theme } from '../theme/theme';

const MINUTE_MS = 60_000;

function watchClock(notify: () => void): () => void {
  const timer = setInterval(notify, MINUTE_MS / 4);
  return () => clearInterval(timer);
}

/** The same palette for as long as the theme means the same, even when it is an inline object. */
export function usePalette(theme: Theme, setting: SettingProps = {}): Palette {
  const isWanted = followsClock(setting);
  // A server cannot know the visitor's clock, so hydration must not look at it either.
  const minute = useSyncExternalStore(
    isWanted ? watchClock : subscribeToNothing,
    () => (isWanted ? Math.floor(Date.now() / MINUTE_MS) : 0),
    () => 0,
  );
  const now = minute ? new Date(minute * MINUTE_MS) : undefined;
  const palette = resolveTheme(theme, useMediaQuery(PREFERS_DARK), setting, now);
  const [kept, keep] = useState(palette);
  if (kept.key + kept.problems === palette.key + palette.problems) return kept;
  keep(palette);
  return palette;
}
