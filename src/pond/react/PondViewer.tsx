import { useEffect, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { useAudio } from '../../stage/audio';
import { ControlBar, ControlButton, ICONS } from '../../stage/controls';
import { REDUCED_MOTION, useCommitEffect, useHydrated, useLatest, useMediaQuery } from '../../stage/hooks';
import { Stage } from '../../stage/Stage';
import { useStyles } from '../../stage/styles';
import type { StageHandle, StageStatus } from '../../stage/types';
import { runtimeOf } from '../runtime/runtime';
import { PondView } from '../runtime/view';
import type { Point, Pond } from '../sim/types';
import { announce, Announcer } from './Announcer';
import { pointerToPond, toPond, watchPointer } from './page';
import { readProps } from './read-props';
import { Description, PondPoster, Timer } from './readouts';
import { POND_STYLES } from './styles';
import { TapMarker } from './TapMarker';
import type { PondViewProps } from './types';
import { useAvoid, useBoxShape } from './use-page';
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
  const hydrated = useHydrated();
  const reducedMotion = useMediaQuery(REDUCED_MOTION);
  const playing = useRuntimeValue(runtime, () => runtime.playing);
  const hasKoi = useRuntimeValue(runtime, () => engine.world.fish.length > 0);
  const [view] = useState(() => new PondView());
  const [stage, setStage] = useState<StageHandle | null>(null);
  const [status, setStatus] = useState<StageStatus>('poster');
  const [aspect, setAspect] = useState(0);
  const [muted, setMuted] = useState(false);
  const region = useRef<HTMLDivElement>(null);
  const picture = stage?.element;
  const dead = status === 'failed' && extras.onlyView;
  const waiting = useStartScreen(runtime, options.startScreen);
  const tap = options.tap === 'auto' ? (hasKoi ? 'food' : 'lily') : options.tap;

  useStyles(region, POND_STYLES);
  useEffect(() => [...problems, ...palette.problems].forEach((problem) => report(new Error(problem))));
  usePondEvents(pond, props);
  useAutoPause(runtime, options.paused || waiting);
  useBoxShape(runtime, extras.fixedShape ? 0 : aspect);
  useAvoid(runtime, picture, options.avoid, report);

  const inSight = status === 'live' || !!extras.runsUnseen || (status === 'failed' && !dead);
  useCommitEffect(() => runtime.keep({ view, inSight, report }), [runtime, view, inSight, report]);
  useCommitEffect(() => runtime.subscribe(() => stage?.invalidate()), [runtime, stage]);
  const marks = JSON.stringify(extras.marks ?? {});
  useCommitEffect(() => {
    Object.assign(view, JSON.parse(marks));
    stage?.invalidate();
  }, [view, stage, marks]);

  const voice = useAudio(
    options.sound,
    playing && !muted && status === 'live',
    () =>
      import('../runtime/sound').then(
        ({ PondSound }) =>
          (context: AudioContext) =>
            new PondSound(context).start(),
      ),
    report,
  );
  useEffect(() => {
    if (options.sound) return engine.onEvents((world) => voice.current?.hear(world));
  }, [engine, options.sound, voice]);

  const onTap = useLatest((at: Point): boolean => {
    const live = runtime.playing && status === 'live';
    if (live) view.ripples.push(at.x, at.y, 1);
    if (extras.onTap) extras.onTap(at);
    else if (live && tap !== 'none') {
      try {
        engine.apply({ type: tap, ...at });
        return true;
      } catch (error) {
        report(error as Error);
      }
    }
    return false;
  });
  useEffect(() => {
    if (!picture) return;
    const at = (event: MouseEvent): Point => pointerToPond(picture, engine, event);
    return watchPointer(
      picture.parentElement!,
      (event) => onTap.current(at(event)),
      (event) => {
        const { x, y } = at(event);
        if (view.playing && status === 'live') view.ripples.push(x, y, 0.35);
      },
    );
  }, [picture, engine, view, status, onTap]);

  const tapByKeyboard = ({ x, y }: Point): void => {
    const at = toPond(picture!, engine, { x: x * picture!.offsetWidth, y: y * picture!.offsetHeight });
    if (onTap.current(at)) announce(region.current, tap === 'food' ? labels.foodDropped : labels.lilyPlanted);
  };
  const colours = { '--dp-face': palette.panel, '--dp-ink': palette.text };
  const usable = hydrated && !dead;

  return (
    <Stage
      role="group"
      aria-label={labels.name}
      {...attributes}
      style={{ touchAction: 'manipulation', ...colours, ...(attributes.style as CSSProperties) }}
      loadScene={() => import('../scene/PondScene')}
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
      {usable && !waiting && (extras.onTap || (playing && tap !== 'none')) && (
        <TapMarker
          label={extras.tapLabel ?? (tap === 'food' ? labels.dropFood : labels.plantLily)}
          onTap={tapByKeyboard}
        />
      )}
      {usable && options.showTimer && !waiting && <Timer runtime={runtime} label={labels.timer} />}
      {usable && (
        // One button is both the start screen's and the corner's, so that focus stays on it.
        <ControlBar cover={waiting}>
          {options.controls && options.sound && !waiting && (
            <ControlButton
              part="mute-button"
              label={muted ? labels.unmute : labels.mute}
              icon={muted ? ICONS.muted : ICONS.sound}
              onClick={() => setMuted(!muted)}
            />
          )}
          {(waiting || options.controls || (reducedMotion && !extras.onTap)) && (
            <ControlButton
              part={waiting ? 'start-button' : 'pause-button'}
              label={waiting ? labels.start : playing ? labels.pause : labels.play}
              icon={playing ? ICONS.pause : ICONS.play}
              large={waiting}
              onClick={() => runtime.setPlaying(!playing)}
            />
          )}
        </ControlBar>
      )}
      <Announcer pond={pond} newChief={labels.newChief} region={region} />
    </Stage>
  );
}
