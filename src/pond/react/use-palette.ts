import { useState } from 'react';
import { useMediaQuery } from '../../stage/hooks';
import { resolveTheme, type Palette, type Theme } from '../theme/theme';

/** The same palette for as long as the theme means the same, even when it is an inline object. */
export function usePalette(theme: Theme): Palette {
  const palette = resolveTheme(theme, useMediaQuery('(prefers-color-scheme: dark)'));
  const [kept, keep] = useState(palette);
  if (kept.key + kept.problems === palette.key + palette.problems) return kept;
  keep(palette);
  return palette;
}
