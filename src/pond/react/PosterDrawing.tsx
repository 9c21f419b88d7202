import type { ReactElement, ReactNode } from 'react';
import { COVER } from '../../stage/styles';
import type { Poster } from '../theme/poster';

export function PosterDrawing({ viewBox, paths, children }: Poster & { children?: ReactNode }): ReactElement {
  return (
    <svg viewBox={viewBox} style={{ ...COVER, width: '100%', height: '100%' }}>
      {paths.map(({ fallback, ...path }, layer) => (
        <g key={layer} fill={fallback}>
          <path {...path} />
        </g>
      ))}
      {children}
    </svg>
  );
}
