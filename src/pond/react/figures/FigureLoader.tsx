import { useEffect, useMemo } from 'react';
import { tidy } from '../../../core/read-value';
import { useCommitEffect, useShallowStable } from '../../../stage/hooks';
import { MAX_IMAGE_SIDE, nameImage, useImage } from '../../../stage/use-image';
import { PondError } from '../../sim/config/pond-error';
import type { FigureProp, Figures } from '../../theme/figures';
import { cutOutEmoji, cutOutImage, isEmoji } from './cut-out';

export { FigurePoster } from './FigurePoster';

type Report = (error: Error) => void;

function useFigure(prop: FigureProp, given: string, report: Report): Figures[FigureProp] {
  const source = given.trim();
  const emoji = [source, tidy(source)].find(isEmoji);
  const image = useImage(PondError, prop, emoji ? '' : source, true, report);
  const { figure, error } = useMemo((): { figure: Figures[FigureProp]; error?: Error } => {
    const refuse = (fault: string, code?: 'tooLarge'): { figure: null; error: Error } => ({
      figure: null,
      error: new PondError(`${nameImage(prop, source)} ${fault}, so the default is shown.`, [prop], { code }),
    });
    if (!emoji && !image) return { figure: image === null ? null : 'loading' };
    if (image && image.naturalWidth * image.naturalHeight > MAX_IMAGE_SIDE ** 2)
      return refuse(`has more pixels than ${MAX_IMAGE_SIDE} × ${MAX_IMAGE_SIDE}`, 'tooLarge');
    try {
      const cut = image ? cutOutImage(image) : cutOutEmoji(emoji!);
      return cut ? { figure: cut } : refuse('is blank');
    } catch {
      return refuse('is one that this browser will not let a page read');
    }
  }, [prop, source, emoji, image]);
  useEffect(() => {
    if (error) report(error);
  }, [error, report]);
  return figure;
}

interface FigureLoaderProps {
  sources: Readonly<Record<FigureProp, string>>;
  onFigures(figures: Figures): void;
  report: Report;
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
