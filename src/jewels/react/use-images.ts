import { useEffect, useMemo } from 'react';
import { MAX_IMAGE_SIDE, nameImage, useImage } from '../../stage/use-image';
import type { Sheet } from '../look/sheet';
import { JewelsError } from '../model/error';

type Report = (error: Error) => void;

export function useSheet(url: string, spriteSize: number, kinds: number, report: Report): Sheet {
  const image = useImage(JewelsError, 'spriteSheet', url, true, report);
  const { sheet, error } = useMemo((): { sheet: Sheet; error?: Error } => {
    if (!image) return { sheet: image === null ? 'default' : 'loading' };
    const { naturalWidth: width, naturalHeight: height } = image;
    const refuse = (fault: string, code?: 'tooLarge'): { sheet: Sheet; error: Error } => {
      const message = `${nameImage('spriteSheet', url)} is ${width} × ${height} and ${fault}, so the default is shown.`;
      return { sheet: 'default', error: new JewelsError(message, ['spriteSheet', 'spriteSize'], { code }) };
    };
    const [columns, rows] = [width / spriteSize, height / spriteSize];
    if (width * height > MAX_IMAGE_SIDE ** 2) {
      return refuse(`has more pixels than ${MAX_IMAGE_SIDE} × ${MAX_IMAGE_SIDE}`, 'tooLarge');
    }
    if (!Number.isInteger(columns) || !Number.isInteger(rows)) {
      return refuse(`does not divide into cells of ${spriteSize} px (spriteSize)`);
    }
    if (columns * rows < kinds) {
      return refuse(
        `has room for ${columns * rows} of the ${kinds} kinds, in cells of ${spriteSize} px (spriteSize)`,
      );
    }
    return { sheet: { image, url: image.src, columns, rows, spriteSize } };
  }, [image, url, spriteSize, kinds]);
  useEffect(() => {
    if (error) report(error);
  }, [error, report]);
  return sheet;
}

/** The URL of the user's tile, once it is known to load. */
export function useTile(url: string, report: Report): string | undefined {
  return useImage(JewelsError, 'cellBackground', url, false, report) ? url : undefined;
}
