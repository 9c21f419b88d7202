import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import { mergeLabels, readProps } from '../../core/read-props';
import { useCommitEffect } from '../../stage/hooks';
import { Stage } from '../../stage/Stage';
import { COVER } from '../../stage/styles';
import type { StageHandle, StageStatus } from '../../stage/types';
import { runtimeOf } from '../runtime/runtime';
import { PondView } from '../runtime/view';
import type { Pond } from '../sim/api/types';
import { PondError } from '../sim/config/pond-error';
import { fixesSides } from '../sim/habitat/reshape';
import type { Size } from '../theme/fit';
import { hasLand, landOf, letsClicksThrough } from '../theme/scenery';
import { OwnPoster } from './OwnPoster';
import { Description, PondPoster } from './readouts';
import type { PondViewProps } from './types';
import { useBoxShape } from './use-box-shape';
import { useCoats } from './use-coats';
import { useFigures } from './use-figures';
import { useGardens } from './use-gardens';
import { useOverlay } from './use-overlay';
import { usePalette } from './use-palette';
import { usePondEvents } from './use-pond';
import { useAutoPause, useRuntimeValue, useStartScreen } from './use-runtime';
import type { ViewerExtras } from './viewer-extras';
import { pondWidget } from './widget';

export interface PondViewerProps extends ViewerExtras {
  pond: Pond;
  /** The public props. */
  props: PondViewProps;
  /** From `useReporter`. */
  report(error: Error): void;
}

/** Isolated, so that no z-index among the children can bury the controls. */
const CONTENT: CSSProperties = { gridArea: '1/1', position: 'relative', isolation: 'isolate' };

const FADE_MS = 400;

const CLICKABLE: CSSProperties = { display: 'contents', pointerEvents: 'auto' };

/** One view of a pond: its picture, its controls and the content over it. */
export function PondViewer({ pond, props, report, ...extras }: PondViewerProps): ReactElement {
  const runtime = runtimeOf(pond);
  const { engine } = runtime;
  const { looks, attributes, errors } = readProps(pondWidget, props);
  const { labels, errors: labelErrors } = mergeLabels(pondWidget, props.labels);
  const palette = usePalette(looks.theme);
  const playing = useRuntimeValue(runtime, () => runtime.playing);
  const [view] = useState(() => new PondView());
  const [stage, setStage] = useState<StageHandle | null>(null);
  const [status, setStatus] = useState<StageStatus>('poster');
  const [box, setBox] = useState<Size>();
  const { overlay, loadScene, sceneIsWanted } = useOverlay();
  const { coats, errors: coatErrors } = useCoats(looks);
  const figures = useFigures(runtime, looks, sceneIsWanted, report);
  const { Gardens, arrival } = useGardens(runtime, looks.scenery, sceneIsWanted, report);
  const awaitsShore = useRuntimeValue(runtime, () => runtime.store.getState().awaitsShore);
  const dead = status === 'failed' && extras.onlyView;
  const waiting = useStartScreen(runtime, looks.startScreen);

  useEffect(() => {
    const themeErrors = palette.problems.map((problem) => new PondError(problem, ['theme']));
    for (const error of [...errors, ...labelErrors, ...themeErrors, ...coatErrors]) report(error);
    if (looks.scale && fixesSides(engine.given)) {
      const message = 'scale has no effect while pondWidth or pondHeight is set, even by one of the presets.';
      report(new PondError(message, ['scale'], { code: 'contradiction' }));
    }
  });
  usePondEvents(pond, props);
  useAutoPause(runtime, looks.paused || waiting);
  useBoxShape(runtime, extras.fixedShape ? undefined : box, looks.scale);

  const inSight = status === 'live' || !!extras.runsUnseen || (status === 'failed' && !dead);
  useCommitEffect(() => runtime.keep({ view, inSight, report }), [runtime, view, inSight, report]);
  useCommitEffect(() => runtime.subscribe(() => stage?.invalidate()), [runtime, stage]);
  const marks = JSON.stringify(extras.marks ?? {});
  useCommitEffect(() => {
    Object.assign(view, JSON.parse(marks));
    stage?.invalidate();
  }, [view, stage, marks]);

  const colours = { '--dp-face': palette.panel, '--dp-ink': palette.text };
  const isClickThrough = letsClicksThrough(looks) && !extras.onTap;
  const style: CSSProperties = {
    touchAction: 'manipulation',
    ...(isClickThrough && { pointerEvents: 'none' }),
    ...colours,
    ...(attributes.style as CSSProperties),
  };
  const painted = { scenery: looks.scenery, coats, ...figures.forScene };
  const posterUrl = looks.poster.trim();
  // The wrong shore is worse than none.
  const poster = awaitsShore ? (
    hasLand(looks.scenery) && <div style={{ ...COVER, background: palette.colours[landOf(looks.scenery)] }} />
  ) : (
    <>
      <PondPoster runtime={runtime} palette={palette} looks={painted} isLeaving={status === 'live'} />
      {figures.poster}
    </>
  );

  return (
    <Stage
      role="group"
      aria-label={labels.name}
      {...attributes}
      style={style}
      loadScene={async () =>
        (await Promise.all([loadScene(), arrival(), figures.arrival(), runtime.changes.done]))[0]
      }
      fadeMs={playing ? FADE_MS : 0}
      sceneProps={{ engine, view, theme: palette, ...painted, Gardens, report }}
      poster={
        posterUrl ? (
          <OwnPoster key={posterUrl} url={posterUrl} report={report}>
            {poster}
          </OwnPoster>
        ) : (
          poster
        )
      }
      running={playing}
      quality={looks.quality}
      onHandle={(handle) => {
        setStage(handle);
        extras.onHandle?.(handle);
      }}
      onStatus={setStatus}
      onResize={(width, height) => setBox({ width, height })}
      onReady={props.onReady}
      onError={report}
    >
      {figures.loader}
      <Description runtime={runtime} template={labels.description} />
      {props.children != null && (
        <div part="content" style={CONTENT}>
          {isClickThrough ? <div style={CLICKABLE}>{props.children}</div> : props.children}
        </div>
      )}
      {overlay && stage && !dead && (
        <overlay.Overlay
          runtime={runtime}
          view={view}
          picture={stage.element}
          live={status === 'live'}
          waiting={waiting}
          looks={looks}
          labels={labels}
          extras={extras}
          report={report}
        />
      )}
    </Stage>
  );
}
