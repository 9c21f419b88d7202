import { useCommitEffect, useShallowStable } from '../../../stage/hooks';
import type { FigureProp, Figures } from '../../theme/figures';
import { useFigure } from './use-figure';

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
    duckImage: useFigure('duckImage', sources.duckImage, report),
    chiefImage: useFigure('chiefImage', sources.chiefImage, report),
    lilyImage: useFigure('lilyImage', sources.lilyImage, report),
    foodImage: useFigure('foodImage', sources.foodImage, report),
  });
  useCommitEffect(() => onFigures(figures), [figures, onFigures]);
  return null;
}
