import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { showValue } from '../../core/options';
import { useCommitEffect } from '../../stage/hooks';
import { COVER } from '../../stage/styles';
import { PondError } from '../sim/config/pond-error';

interface OwnPosterProps {
  url: string;
  /** Our own poster, which shows until the page's has come. */
  children: ReactNode;
  report(error: Error): void;
}

/** An `img`, so that a browser starts on it from a server's HTML. Give it the URL as its key. */
export function OwnPoster({ url, children, report }: OwnPosterProps): ReactElement {
  const image = useRef<HTMLImageElement>(null);
  const [outcome, setOutcome] = useState<'loaded' | 'failed'>();
  const fail = (): void => {
    setOutcome('failed');
    const message = `poster ${showValue(url)} could not be loaded, so the default is shown. Check the URL.`;
    report(new PondError(message, ['poster'], { code: 'loadFailed' }));
  };
  // It may have come or failed before the page was hydrated.
  useCommitEffect(() => {
    if (outcome || !image.current?.complete) return;
    if (image.current.naturalWidth) setOutcome('loaded');
    else image.current.decode?.().catch(fail);
  });
  const style = { ...COVER, width: '100%', height: '100%', margin: 0, objectFit: 'cover' } as const;
  return (
    <>
      {outcome !== 'loaded' && children}
      {outcome !== 'failed' && (
        <img ref={image} src={url} alt="" style={style} onLoad={() => setOutcome('loaded')} onError={fail} />
      )}
    </>
  );
}
