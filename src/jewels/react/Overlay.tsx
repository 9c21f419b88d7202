import { useEffect, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { useAudio, type VoiceLoader } from '../../stage/audio';
import { useCommitEffect } from '../../stage/hooks';
import { useStyles } from '../../stage/use-styles';
import { layOut } from '../look/layout';
import type { Sheet } from '../look/sheet';
import type { Chimes } from '../runtime/chimes';
import type { Session } from '../runtime/session';
import type { SessionState } from '../runtime/types';
import { Band } from './Band';
import bandStyles from './band.css?inline';
import { Curtain, type Screen } from './Curtain';
import curtainStyles from './curtain.css?inline';
import { Grid } from './Grid';
import type { JewelsLabels } from './labels';
import { Announcer, Floats } from './Notices';
import styles from './overlay.css?inline';
import { useColours } from './use-colours';
import { useSight } from './use-sight';

const loadChimes: VoiceLoader<Chimes> = async () => (await import('../runtime/chimes')).startChimes;

interface OverlayProps {
  session: Session;
  state: SessionState;
  labels: JewelsLabels;
  sheet: Sheet;
  controls: boolean;
  sound: boolean;
  report(error: Error): void;
}

/** All of the game that is DOM, laid over the picture. CSS centres it just as the tiles and the camera are. */
export function Overlay({
  session,
  state,
  labels,
  sheet,
  controls,
  sound,
  report,
}: OverlayProps): ReactElement {
  const card = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const [muted, setMuted] = useState(false);
  useStyles(card, styles + bandStyles + curtainStyles);
  useColours(card, report);
  useSight(session, grid);
  const chimes = useAudio(card, sound, !muted, loadChimes, report);
  useEffect(() => session.on((event) => chimes.current?.play(event)), [session, chimes]);

  const [isAsking, setAsking] = useState(false);
  if (isAsking && state.status !== 'paused') setAsking(false);
  const pauseScreen: Screen = isAsking ? 'question' : 'pause';
  const screen = state.result ? 'result' : state.status === 'paused' ? pauseScreen : null;
  const askToRestart = (): void => {
    if (state.moves === 0 || state.result) return session.restart();
    if (isAsking) return;
    // The curtain takes the focus from there.
    grid.current!.focus({ preventScroll: true });
    session.setPaused(true);
    setAsking(true);
  };

  // Focus goes back to the grid once a button of the curtain is pressed.
  const wasPressed = useRef(false);
  useCommitEffect(() => {
    if (wasPressed.current) grid.current!.focus({ preventScroll: true });
    wasPressed.current = false;
  }, [screen]);
  const lift = (act: () => void): void => {
    wasPressed.current = true;
    act();
  };

  const { width, height, left, top, unit } = layOut(state.columns, state.rows);
  const measures = { '--width': width, '--height': height, '--left': left, '--top': top, '--unit': unit };
  return (
    <div className="dpj-box">
      <div ref={card} className="dpj-card" style={measures as CSSProperties}>
        <Band
          {...{ session, state, labels, controls }}
          muted={sound ? muted : undefined}
          onMute={setMuted}
          onRestart={askToRestart}
        />
        <div className="dpj-area">
          <Grid {...{ session, state, labels }} gridRef={grid} />
          <Floats {...{ session, state, labels }} />
          {screen && (
            <Curtain
              {...{ screen, state, labels, sheet, grid }}
              onResume={() => lift(() => session.setPaused(false))}
              onRestart={() => lift(() => session.restart())}
            />
          )}
        </div>
      </div>
      <Announcer session={session} labels={labels} />
    </div>
  );
}
