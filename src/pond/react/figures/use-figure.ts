import { useEffect, useMemo } from 'react';
import { tidy } from '../../../core/read-value';
import { MAX_IMAGE_SIDE, nameImage, useImage } from '../../../stage/use-image';
import { PondError } from '../../sim/config/pond-error';
import type { Figure, FigureProp, Figures } from '../../theme/figures';
import { cutOutEmoji, cutOutImage, isEmoji } from './cut-out';

/** @param finish Must be the same function at each render. */
export function useFigure(
  prop: string,
  given: string,
  report: (error: Error) => void,
  finish?: (figure: Figure) => Figure,
): Figures[FigureProp] {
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
      return cut ? { figure: finish?.(cut) ?? cut } : refuse('is blank');
    } catch {
      return refuse('is one that this browser will not let a page read');
    }
  }, [prop, source, emoji, image, finish]);
  useEffect(() => {
    if (error) report(error);
  }, [error, report]);
  return figure;
}
