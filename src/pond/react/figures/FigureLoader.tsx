import { useFigure } from '../../../stage/figures/use-figure';
import { useCommitEffect, useShallowStable } from '../../../stage/hooks';
import { PondError } from '../../sim/config/pond-error';
import type { FigureProp, Figures } from '../../theme/figures';

export { FigurePoster } from './FigurePoster';
export { OwnFigureLoader } from './OwnFigureLoader';

interface FigureLoaderProps {
  sources: Readonly<Record<FigureProp, string>>;
  onFigures(figures: Figures): void;
  report(error: Error): void;
}

/** Turns a pond's image props into figures. It is a component so that only a pond with one need load it. */
export function FigureLoader({ sources, onFigures, report }: FigureLoaderProps): null {
  const figures = useShallowStable({
    duckImage: useFigure(PondError, 'duckImage', sources.duckImage, report),
    chiefImage: useFigure(PondError, 'chiefImage', sources.chiefImage, report),
    lilyImage: useFigure(PondError, 'lilyImage', sources.lilyImage, report),
    foodImage: useFigure(PondError, 'foodImage', sources.foodImage, report),
  });
  useCommitEffect(() => onFigures(figures), [figures, onFigures]);
  return null;
}
