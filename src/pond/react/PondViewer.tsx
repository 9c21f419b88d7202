import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import { useCommitEffect } from '../../stage/hooks';
import { Stage } from '../../stage/Stage';
import type { StageHandle, StageStatus } from '../../stage/types';
import { runtimeOf } from '../runtime/runtime';
import { PondView } from '../runtime/view';
import type { Point, Pond } from '../sim/api/types';
import { readProps } from './read-props';
import { Description, PondPoster } from './readouts';
import type { PondViewProps } from './types';
import { useBoxShape } from './use-box-shape';
import { useOverlay } from './use-overlay';
import { usePalette } from './use-palette';
import { usePondEvents } from './use-pond';
import { useAutoPause, useRuntimeValue, useStartScreen } from './use-runtime';

/** What the package's other components may ask of a view. None of it is public. */
export interface ViewerExtras {
  /** Copied onto the scene's view. */
  marks?: Partial<Pick<PondView, 'highlightId' | 'colourBy' | 'colourRange'>>;
  /** Takes taps, in pond pixels, in place of the `tap` prop, even while paused. */
  onTap?(at: Point): void;
  /** The keyboard marker's name, with `onTap`. */
  tapLabel?: string;
  /** The pond keeps its shape, whatever its box's. */
  fixedShape?: boolean;
  /** The pond runs even while this view is out of sight. */
  runsUnseen?: boolean;
  /** Nothing else shows this pond, so it rests if it cannot be drawn. */
  onlyView?: boolean;
  /** The handle's `picture()` gives a PNG. */
  onHandle?(handle: StageHandle | null): void;
}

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
  const { options, labels, attributes, problems } = readProps(props);
  const palette = usePalette(options.theme);
  const playing = useRuntimeValue(runtime, () => runtime.playing);
  const [view] = useState(() => new PondView());
  const [stage, setStage] = useState<StageHandle | null>(null);
  const [status, setStatus] = useState<StageStatus>('poster');
  const [aspect, setAspect] = useState(0);
  const { overlay, loadScene } = useOverlay();
  const dead = status === 'failed' && extras.onlyView;
  const waiting = useStartScreen(runtime, options.startScreen);

  useEffect(() => [...problems, ...palette.problems].forEach((problem) => report(new Error(problem))));
  usePondEvents(pond, props);
  useAutoPause(runtime, options.paused || waiting);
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
      sceneProps={{ engine, view, theme: palette }}
      poster={<PondPoster runtime={runtime} palette={palette} />}
      running={playing}
      quality={options.quality}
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
          options={options}
          labels={labels}
          extras={extras}
          report={report}
        />
      )}
    </Stage>
  );
}
