import { useEffect, useMemo, useState } from 'react';
import type { Sheet } from '../look/sheet';
import { JewelsError } from '../model/error';

type Report = (error: Error) => void;

/** The image at a URL: undefined while it loads, and null if it failed or there is no URL. */
function useImage(
  prop: string,
  url: string,
  forWebGL: boolean,
  report: Report,
): HTMLImageElement | null | undefined {
  const [outcome, setOutcome] = useState<{ url: string; image: HTMLImageElement | null }>();
  useEffect(() => {
    if (!url) return;
    const image = new Image();
    if (forWebGL) image.crossOrigin = 'anonymous';
    image.onload = () => setOutcome({ url, image });
    image.onerror = () => {
      const advice = forWebGL ? 'Check the URL and, on another origin, its CORS header' : 'Check the URL';
      report(
        new JewelsError(
          `${name(prop, url)} could not be loaded, so the default is shown. ${advice}.`,
          [prop],
          { code: 'loadFailed' },
        ),
      );
      setOutcome({ url, image: null });
    };
    image.src = url;
    return () => void (image.onload = image.onerror = null);
  }, [prop, url, forWebGL, report]);
  return !url ? null : outcome?.url === url ? outcome.image : undefined;
}

function name(prop: string, url: string): string {
  return `${prop} "${url.length > 120 ? `${url.slice(0, 120)}…` : url}"`;
}

export function useSheet(url: string, spriteSize: number, kinds: number, report: Report): Sheet {
  const image = useImage('spriteSheet', url, true, report);
  const { sheet, problem } = useMemo((): { sheet: Sheet; problem?: string } => {
    if (!image) return { sheet: image === null ? 'default' : 'loading' };
    const { naturalWidth: width, naturalHeight: height } = image;
    const [columns, rows] = [width / spriteSize, height / spriteSize];
    const divides = Number.isInteger(columns) && Number.isInteger(rows);
    if (divides && columns * rows >= kinds) return { sheet: { image, columns, rows } };
    const fault = divides
      ? `has room for ${columns * rows} of the ${kinds} kinds, in cells of ${spriteSize} px`
      : `does not divide into cells of ${spriteSize} px (spriteSize)`;
    return {
      sheet: 'default',
      problem: `${name('spriteSheet', url)} is ${width} × ${height} and ${fault}, so the default is shown.`,
    };
  }, [image, url, spriteSize, kinds]);
  useEffect(() => {
    if (problem) report(new JewelsError(problem, ['spriteSheet']));
  }, [problem, report]);
  return sheet;
}

/** The URL of the user's tile, once it is known to load. */
export function useTile(url: string, report: Report): string | undefined {
  return useImage('cellBackground', url, false, report) ? url : undefined;
}
