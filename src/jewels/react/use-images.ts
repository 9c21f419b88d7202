import { useEffect, useMemo, useState } from 'react';
import type { Sheet } from '../look/sheet';
import { JewelsError } from '../model/error';

type Report = (error: Error) => void;

/** How long a board stays empty for an image that has neither come nor failed. */
const STAND_IN_MS = 3000;
/** How long until that is worth an error, and is more than a slow network. */
const OVERDUE_MS = 10_000;
/** In pixels. A larger sheet takes seconds to reach the GPU, and the page waits. */
const MAX_SHEET_SIDE = 8192;

/** The image at a URL: undefined while it loads, and null if it failed, is overdue or there is no URL. */
function useImage(
  prop: string,
  url: string,
  forWebGL: boolean,
  report: Report,
): HTMLImageElement | null | undefined {
  const [outcome, setOutcome] = useState<{ url: string; image: HTMLImageElement | null }>();
  const loaded = !url ? null : outcome?.url === url ? outcome.image : undefined;
  const isWanted = Boolean(url) && !loaded;
  useEffect(() => {
    if (!isWanted) return;
    const standIn = (): void => setOutcome({ url, image: null });
    const giveUp = (why: string): void => {
      timers.forEach(clearTimeout);
      report(new JewelsError(`${name(prop, url)} ${why}`, [prop], { code: 'loadFailed' }));
      standIn();
    };
    const onMissing = (): void => giveUp('could not be loaded, so the default is shown. Check the URL.');
    const onForbidden = (): void =>
      giveUp(
        `exists, but the browser will not let WebGL read it, so the default is shown. ${explainForbidden(url)}`,
      );
    const onOverdue = (): void =>
      giveUp(`has not arrived after ${OVERDUE_MS / 1000} s, so the default is shown until it does.`);
    const timers = [setTimeout(standIn, STAND_IN_MS), setTimeout(onOverdue, OVERDUE_MS)];
    let cancel = loadImage(
      url,
      forWebGL,
      (image) => setOutcome({ url, image }),
      () => {
        // An error does not say why. Whether the image loads with no leave to read it does.
        if (forWebGL) cancel = loadImage(url, false, onForbidden, onMissing);
        else onMissing();
      },
    );
    return () => {
      timers.forEach(clearTimeout);
      cancel();
    };
  }, [prop, url, isWanted, forWebGL, report]);
  return loaded;
}

/** Returns a function that stops listening. */
function loadImage(
  url: string,
  isReadable: boolean,
  onLoad: (image: HTMLImageElement) => void,
  onError: () => void,
): () => void {
  const image = new Image();
  if (isReadable) image.crossOrigin = 'anonymous';
  image.onload = () => onLoad(image);
  image.onerror = onError;
  image.src = url;
  return () => void (image.onload = image.onerror = null);
}

function explainForbidden(url: string): string {
  const remedy = 'or give the image as a data: URL.';
  const header = 'the header "Access-Control-Allow-Origin: *"';
  if (new URL(url, document.baseURI).protocol === 'file:') {
    return `A page opened from disk may not read other files. Put both on a web server, ${remedy}`;
  }
  const cause =
    window.origin === 'null' && location.protocol !== 'file:'
      ? 'In a sandboxed frame, even your own site is another origin'
      : 'It is on another origin';
  return `${cause}, so it needs CORS. Serve it with ${header}, ${remedy}`;
}

function name(prop: string, url: string): string {
  return `${prop} "${url.length > 120 ? `${url.slice(0, 120)}…` : url}"`;
}

export function useSheet(url: string, spriteSize: number, kinds: number, report: Report): Sheet {
  const image = useImage('spriteSheet', url, true, report);
  const { sheet, error } = useMemo((): { sheet: Sheet; error?: Error } => {
    if (!image) return { sheet: image === null ? 'default' : 'loading' };
    const { naturalWidth: width, naturalHeight: height } = image;
    const refuse = (fault: string, code?: 'tooLarge'): { sheet: Sheet; error: Error } => {
      const message = `${name('spriteSheet', url)} is ${width} × ${height} and ${fault}, so the default is shown.`;
      return { sheet: 'default', error: new JewelsError(message, ['spriteSheet', 'spriteSize'], { code }) };
    };
    const [columns, rows] = [width / spriteSize, height / spriteSize];
    if (width * height > MAX_SHEET_SIDE ** 2) {
      return refuse(`has more pixels than ${MAX_SHEET_SIDE} × ${MAX_SHEET_SIDE}`, 'tooLarge');
    }
    if (!Number.isInteger(columns) || !Number.isInteger(rows)) {
      return refuse(`does not divide into cells of ${spriteSize} px (spriteSize)`);
    }
    if (columns * rows < kinds) {
      return refuse(
        `has room for ${columns * rows} of the ${kinds} kinds, in cells of ${spriteSize} px (spriteSize)`,
      );
    }
    return { sheet: { image, columns, rows } };
  }, [image, url, spriteSize, kinds]);
  useEffect(() => {
    if (error) report(error);
  }, [error, report]);
  return sheet;
}

/** The URL of the user's tile, once it is known to load. */
export function useTile(url: string, report: Report): string | undefined {
  return useImage('cellBackground', url, false, report) ? url : undefined;
}
