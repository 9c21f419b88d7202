import { useState, type ReactNode } from 'react';
import { mapValues } from '../../core/options';
import { useShallowStable } from '../../stage/hooks';
import { useModule } from '../../stage/use-module';
import type { Runtime } from '../runtime/runtime';
import type { PondPictureProps } from '../scene/pond-picture';
import { NO_FIGURES, stanceOf, type Figures } from '../theme/figures';
import type { PondLooks } from './types';

const loadLoader = (): Promise<typeof import('./figures/FigureLoader')> => import('./figures/FigureLoader');
const loadLayer = (): Promise<typeof import('../scene/figures/figure-layer')> =>
  import('../scene/figures/figure-layer');

interface UsedFigures {
  forScene: Pick<PondPictureProps, 'figures' | 'stance' | 'FigureLayer'>;
  /** To be rendered anywhere. It shows nothing. */
  loader: ReactNode;
  /** To lie over the poster. */
  poster: ReactNode;
  /** Lets a first frame wait for the code that draws them. */
  arrival(): unknown;
}

/** The page's images in place of our art. A pond with none loads no code for them. */
export function useFigures(
  runtime: Runtime,
  looks: PondLooks,
  sceneIsWanted: boolean,
  report: (error: Error) => void,
): UsedFigures {
  const isWanted = Object.values(mapValues(NO_FIGURES, (_, prop) => looks[prop].trim())).some(Boolean);
  const code = useModule('images', isWanted, loadLoader, report);
  // This part needs three, so it waits for the scene.
  const layer = useModule('images', isWanted && sceneIsWanted, loadLayer, report);
  const [loaded, setLoaded] = useState<Figures>();
  const awaited = mapValues(NO_FIGURES, (_, prop): 'loading' | null =>
    looks[prop].trim() ? 'loading' : null,
  );
  const figures = useShallowStable(code === null || layer === null ? NO_FIGURES : (loaded ?? awaited));
  const stance = useShallowStable(stanceOf(looks.imageView, looks.imageFacing));
  return {
    forScene: { figures, stance, FigureLayer: layer?.FigureLayer },
    loader: code && <code.FigureLoader sources={looks} onFigures={setLoaded} report={report} />,
    poster: code && isWanted && <code.FigurePoster runtime={runtime} figures={figures} stance={stance} />,
    arrival: () => isWanted && loadLayer().catch(() => {}),
  };
}
