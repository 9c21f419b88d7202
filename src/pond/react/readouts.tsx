import { useMemo, type CSSProperties, type ReactElement } from 'react';
import { fill } from '../../core/fill';
import { useHydrated } from '../../stage/hooks';
import { COVER } from '../../stage/styles';
import type { StageStatus } from '../../stage/types';
import type { Runtime } from '../runtime/runtime';
import { drawPoster, MAX_OF_A_KIND, type PosterLooks } from '../theme/poster';
import { drawGround } from '../theme/poster/ground';
import { placeNames } from '../theme/poster/names';
import type { Palette } from '../theme/theme';
import { PosterDrawing } from './PosterDrawing';
import { useRuntimeValue } from './use-runtime';

const NAME: CSSProperties = {
  fontFamily: 'ui-rounded,system-ui,sans-serif',
  fontWeight: 600,
  textAnchor: 'middle',
  paintOrder: 'stroke',
  strokeWidth: '.35em',
  strokeLinejoin: 'round',
};

// Each of these subscribes by itself, so that time passing renders nothing else.

interface PondPosterProps {
  runtime: Runtime;
  palette: Palette;
  looks: PosterLooks;
  status: StageStatus;
  /** No name tags lie over it. */
  withNames: boolean;
}

export function PondPoster({ runtime, palette, looks, status, withNames }: PondPosterProps): ReactElement {
  // While it fades, painting it again would only slow the scene's first frames.
  useRuntimeValue(runtime, () => status === 'live' || runtime.stats);
  const { world } = runtime.engine;
  const [{ shore, seed }, { scenery }, isLasting] = [world, looks, status === 'failed'];
  const ground = useMemo(
    () => drawGround({ shore, seed, scenery, palette, isLasting }),
    [shore, seed, scenery, palette, isLasting],
  );
  const ink = { fill: palette.text, stroke: palette.panel };
  return (
    <PosterDrawing {...drawPoster(world, palette, useHydrated(), looks, ground)}>
      {withNames &&
        placeNames(world, MAX_OF_A_KIND).map(({ text, ...place }, i) => (
          <text key={i} {...place} {...ink} style={NAME}>
            {text}
          </text>
        ))}
    </PosterDrawing>
  );
}

export function Description({ runtime, template }: { runtime: Runtime; template: string }): ReactElement {
  const text = useRuntimeValue(runtime, () => {
    const { ducks, fish, lilies, chiefs } = runtime.stats;
    return fill(template, { ducks, fish, lilies, chiefs });
  });
  return <div role="img" aria-label={text} style={COVER} />;
}
