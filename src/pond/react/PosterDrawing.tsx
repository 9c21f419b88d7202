import type { ReactElement } from 'react';
import { COVER } from '../../stage/styles';
import type { Poster } from '../theme/poster';

export function PosterDrawing({ viewBox, paths }: Poster): ReactElement {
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
