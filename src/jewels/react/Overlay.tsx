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
import { Curtain } from './Curtain';
import { Grid } from './Grid';
import type { JewelsLabels } from './labels';
import { Announcer, Floats } from './Notices';
import styles from './overlay.css?inline';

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
  const wasPressed = useRef(false);
  const [muted, setMuted] = useState(false);
  useStyles(card, styles);
  const chimes = useAudio(card, sound, !muted, loadChimes, report);
  useEffect(() => session.on((event) => chimes.current?.play(event)), [session, chimes]);

  // Focus passes from the grid to the curtain's button, and back once that is pressed. Focus elsewhere stays.
  const isCovered = state.status === 'over' || state.status === 'paused';
  useCommitEffect(() => {
    const root = card.current!.getRootNode() as Document | ShadowRoot;
    if (isCovered && root.activeElement === grid.current) {
      card.current!.querySelector<HTMLElement>('.dpj-curtain button')!.focus({ preventScroll: true });
    } else if (wasPressed.current) grid.current!.focus({ preventScroll: true });
    wasPressed.current = false;
  }, [isCovered]);
  const lift = (): void => {
    wasPressed.current = true;
    if (state.result) session.restart();
    else session.setPaused(false);
  };

  const { width, height, left, top, unit } = layOut(state.columns, state.rows);
  const measures = { '--width': width, '--height': height, '--left': left, '--top': top, '--unit': unit };
  return (
    <div className="dpj-box">
      <div ref={card} className="dpj-card" style={measures as CSSProperties}>
        <Band {...{ session, state, labels, controls }} muted={sound ? muted : undefined} onMute={setMuted} />
        <div className="dpj-area">
          <Grid {...{ session, state, labels }} gridRef={grid} />
          <Floats {...{ session, state, labels }} />
          {isCovered && <Curtain {...{ labels, sheet }} result={state.result} onPress={lift} />}
        </div>
      </div>
      <Announcer session={session} labels={labels} />
    </div>
  );
}
