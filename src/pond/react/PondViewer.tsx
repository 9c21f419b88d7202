import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import { mergeLabels, readProps } from '../../core/read-props';
import { useCommitEffect } from '../../stage/hooks';
import { Stage } from '../../stage/Stage';
import type { StageHandle, StageStatus } from '../../stage/types';
import { runtimeOf } from '../runtime/runtime';
import { PondView } from '../runtime/view';
import type { Pond } from '../sim/api/types';
import { PondError } from '../sim/config/pond-error';
import { Description, PondPoster } from './readouts';
import type { PondViewProps } from './types';
import { useBoxShape } from './use-box-shape';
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
  const [aspect, setAspect] = useState(0);
  const { overlay, loadScene } = useOverlay();
  const dead = status === 'failed' && extras.onlyView;
  const waiting = useStartScreen(runtime, looks.startScreen);

  useEffect(() => {
    const themeErrors = palette.problems.map((problem) => new PondError(problem, ['theme']));
    for (const error of [...errors, ...labelErrors, ...themeErrors]) report(error);
  });
  usePondEvents(pond, props);
  useAutoPause(runtime, looks.paused || waiting);
  useBoxShape(runtime, extras.fixedShape ? 0 : aspect);

  const inSight = status === 'live' || !!extras.runsUnseen || (status === 'failed' && !dead);
  useCommitEffect(() => runtime.keep({ view, inSight, report }), [runtime, view, inSight, report]);
  useCommitEffect(() => runtime.subscribe(() => stage?.invalidate()), [runtime, stage]);
  const marks = JSON.stringify(extras.marks ?? {});
  useCommitEffect(() => {
    Object.assign(view, JSON.parse(marks));
    stage?.invalidate();
  }, [view, stage, marks]);

  const colours = { '--dp-face': palette.panel, '--dp-ink': palette.text };

  return (
    <Stage
      role="group"
      aria-label={labels.name}
      {...attributes}
      style={{ touchAction: 'manipulation', ...colours, ...(attributes.style as CSSProperties) }}
      loadScene={loadScene}
      sceneProps={{ engine, view, theme: palette, report }}
      poster={<PondPoster runtime={runtime} palette={palette} />}
      running={playing}
      quality={looks.quality}
      onHandle={(handle) => {
        setStage(handle);
        extras.onHandle?.(handle);
      }}
      onStatus={setStatus}
      onResize={(width, height) => setAspect(width / height)}
      onReady={props.onReady}
      onError={report}
    >
      <Description runtime={runtime} template={labels.description} />
      {props.children != null && (
        <div part="content" style={CONTENT}>
          {props.children}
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
