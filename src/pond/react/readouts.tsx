import type { ReactElement } from 'react';
import { fill } from '../../core/fill';
import { useHydrated } from '../../stage/hooks';
import { COVER } from '../../stage/styles';
import type { Runtime } from '../runtime/runtime';
import { drawPoster, type PosterLooks } from '../theme/poster';
import type { Palette } from '../theme/theme';
import { PosterDrawing } from './PosterDrawing';
import { useRuntimeValue } from './use-runtime';

// Each of these subscribes by itself, so that time passing renders nothing else.

interface PondPosterProps {
  runtime: Runtime;
  palette: Palette;
  looks: PosterLooks;
  /** It is fading, and painting it again would only slow the scene's first frames. */
  isLeaving: boolean;
}

export function PondPoster({ runtime, palette, looks, isLeaving }: PondPosterProps): ReactElement {
  useRuntimeValue(runtime, () => isLeaving || runtime.stats);
  return <PosterDrawing {...drawPoster(runtime.engine.world, palette, useHydrated(), looks)} />;
}

export function Description({ runtime, template }: { runtime: Runtime; template: string }): ReactElement {
  const text = useRuntimeValue(runtime, () => {
    const { ducks, fish, lilies, chiefs } = runtime.stats;
    return fill(template, { ducks, fish, lilies, chiefs });
  });
  return <div role="img" aria-label={text} style={COVER} />;
}
