import { useCallback, useEffect, type Dispatch, type ReactElement, type SetStateAction } from 'react';
import { halve } from '../../../stage/figures/cut-out';
import type { Figure } from '../../../stage/figures/figure';
import { useFigure } from '../../../stage/figures/use-figure';
import type { Runtime } from '../../runtime/runtime';
import { PondError } from '../../sim/config/pond-error';
import { isFigure, type OwnFigures } from '../../theme/figures';
import { useRuntimeValue } from '../use-runtime';

/** Each is a texture and two draw calls. */
const MAX_IMAGES = 100;

interface OwnFigureLoaderProps {
  runtime: Runtime;
  setFigures: Dispatch<SetStateAction<OwnFigures>>;
  report(error: Error): void;
}

/** Loads the images that single ducks have. Until one has come, its duck is drawn as any other. */
export function OwnFigureLoader({ runtime, setFigures, report }: OwnFigureLoaderProps): ReactElement {
  const identities = useRuntimeValue(runtime, () => runtime.engine.world.identities);
  useRuntimeValue(runtime, () => identities.revision);
  const sources = [...new Set([...identities.byId.values()].flatMap(({ image }) => image || []))];
  const isTooMany = sources.length > MAX_IMAGES;
  useEffect(() => {
    const message = `ducks has over ${MAX_IMAGES} different images. Those that come after them are not shown.`;
    if (isTooMany) report(new PondError(message, ['ducks'], { code: 'tooLarge' }));
  }, [isTooMany, report]);
  const onFigure = useCallback(
    (source: string, figure?: Figure) =>
      setFigures((before) => {
        const figures = new Map(before);
        if (figure) figures.set(source, figure);
        else figures.delete(source);
        return figures;
      }),
    [setFigures],
  );
  return (
    <>
      {sources.slice(0, MAX_IMAGES).map((source) => (
        <OwnFigure key={source} source={source} onFigure={onFigure} report={report} />
      ))}
    </>
  );
}

interface OwnFigureProps {
  source: string;
  onFigure(source: string, figure?: Figure): void;
  report(error: Error): void;
}

function OwnFigure({ source, onFigure, report }: OwnFigureProps): null {
  const figure = useFigure(PondError, 'ducks', source, report, halve);
  useEffect(() => {
    if (!isFigure(figure)) return;
    onFigure(source, figure);
    return () => onFigure(source);
  }, [source, figure, onFigure]);
  return null;
}
