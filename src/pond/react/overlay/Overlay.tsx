import { useEffect, useRef, useState, type ReactElement } from 'react';
import { fill } from '../../../core/fill';
import { useAudio, type VoiceLoader } from '../../../stage/audio';
import { ControlBar, ControlButton, ICONS } from '../../../stage/controls';
import controlStyles from '../../../stage/controls.css?inline';
import { REDUCED_MOTION, useLatest, useMediaQuery } from '../../../stage/hooks';
import { useStyles } from '../../../stage/use-styles';
import type { PondSound } from '../../runtime/sound';
import type { Point } from '../../sim/api/types';
import type { Weather } from '../../theme/setting';
import type { PondLabels } from '../labels';
import type { PondLooks } from '../types';
import { useRuntimeValue } from '../use-runtime';
import type { ViewerExtras } from '../viewer-extras';
import { announce, Announcer } from './Announcer';
import overlayStyles from './overlay.css?inline';
import { minReachIn, toPond } from './page';
import { TapMarker } from './TapMarker';
import { Timer } from './Timer';
import { useAvoid } from './use-avoid';
import { usePointer } from './use-pointer';
import { effectOfTap, useTaps, type TapSetting } from './use-taps';

export { Touch } from './Touch';

interface OverlayProps extends TapSetting {
  /** The element that the picture fills. */
  picture: HTMLElement;
  /** The start screen shows. */
  waiting: boolean;
  looks: PondLooks;
  weather: Weather;
  labels: PondLabels;
  extras: ViewerExtras;
}

/** All that a pond does with the visitor and the page: controls, taps, sound and obstacles. */
export function Overlay(props: OverlayProps): ReactElement {
  const { runtime, picture, live, waiting, looks, labels, extras, report } = props;
  const { engine } = runtime;
  const reducedMotion = useMediaQuery(REDUCED_MOTION);
  const playing = useRuntimeValue(runtime, () => runtime.playing);
  const tap = useRuntimeValue(runtime, () => effectOfTap(looks.tap, engine.world));
  const heedsPointer = useRuntimeValue(runtime, () => engine.world.rules.pointerEffect !== 'none');
  const [muted, setMuted] = useState(false);
  const region = useRef<HTMLDivElement>(null);

  useStyles(region, controlStyles);
  useStyles(region, overlayStyles);
  useAvoid(runtime, picture, looks.avoid, report);
  // The lab takes its own taps, and must be able to replay all that happens.
  usePointer(runtime, picture, heedsPointer && playing && !extras.onTap);

  const weather = useLatest(props.weather);
  const loadSound: VoiceLoader<PondSound> = async () => {
    const { PondSound } = await import('../../runtime/sound');
    return (context) => new PondSound(context).start(() => weather.current);
  };
  const voice = useAudio(region, looks.sound, playing && !muted && live, loadSound, report);
  useEffect(() => {
    if (looks.sound) return engine.watchEvents((world) => voice.current?.onEvent(world));
  }, [engine, looks.sound, voice]);

  const taps = useTaps(props);
  const [offer, outcome] =
    tap === 'food'
      ? [labels.dropFood, labels.foodDropped]
      : tap === 'lily'
        ? [labels.plantLily, labels.lilyPlanted]
        : [labels.catchDucks, labels.ducksCaught];
  const tapByKeyboard = ({ x, y }: Point): void => {
    const at = toPond(picture, engine, { x: x * picture.offsetWidth, y: y * picture.offsetHeight });
    const animal = taps.current.find(at, minReachIn(picture, engine), true);
    const { totals, hauls } = engine.world;
    const caughtBefore = totals.caught;
    if (!taps.current.tap(at, animal)) return;
    const count = tap === 'net' ? hauls.at(-1)!.netted : totals.caught - caughtBefore;
    announce(region.current, fill(outcome, { count }));
  };

  return (
    <>
      {!waiting && (extras.onTap || (playing && tap !== 'none')) && (
        <TapMarker label={extras.tapLabel ?? offer} onTap={tapByKeyboard} />
      )}
      {looks.showTimer && !waiting && <Timer runtime={runtime} label={labels.timer} />}
      {/* One button is both the start screen's and the corner's, so that focus stays on it. */}
      <ControlBar cover={waiting}>
        {looks.controls && looks.sound && !waiting && (
          <ControlButton
            part="mute-button"
            label={muted ? labels.unmute : labels.mute}
            icon={muted ? ICONS.muted : ICONS.sound}
            onClick={() => setMuted(!muted)}
          />
        )}
        {(waiting || looks.controls || (reducedMotion && !extras.onTap)) && (
          <ControlButton
            part={waiting ? 'start-button' : 'pause-button'}
            label={waiting ? labels.start : playing ? labels.pause : labels.play}
            icon={playing ? ICONS.pause : ICONS.play}
            large={waiting}
            onClick={() => runtime.setPlaying(!playing)}
          />
        )}
      </ControlBar>
      <Announcer pond={runtime.pond} newChief={labels.newChief} region={region} />
    </>
  );
}
