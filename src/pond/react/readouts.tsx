import type { ReactElement } from 'react';
import { fill } from '../../core/fill';
import { useHydrated } from '../../stage/hooks';
import { COVER } from '../../stage/styles';
import type { Runtime } from '../runtime/runtime';
import { drawPoster } from '../theme/poster';
import type { Palette } from '../theme/theme';
import { useRuntimeValue } from './use-runtime';

// Each of these subscribes by itself, so that time passing renders nothing else.

export function PondPoster({ runtime, palette }: { runtime: Runtime; palette: Palette }): ReactElement {
  useRuntimeValue(runtime, () => runtime.stats);
  const { viewBox, paths } = drawPoster(runtime.engine.world, palette, useHydrated());
  return (
    <svg viewBox={viewBox} style={{ ...COVER, width: '100%', height: '100%' }}>
      {paths.map(({ fallback, ...path }, layer) => (
        <g key={layer} fill={fallback}>
          <path {...path} />
        </g>
      ))}
    </svg>
  );
}

export function Description({ runtime, template }: { runtime: Runtime; template: string }): ReactElement {
  const text = useRuntimeValue(runtime, () => {
    const { ducks, fish, lilies, chiefs } = runtime.stats;
    return fill(template, { ducks, fish, lilies, chiefs });
  });
  return <div role="img" aria-label={text} style={COVER} />;
}
