import { useEffect, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { useAudio, type VoiceLoader } from '../../stage/audio';
import { useStyles } from '../../stage/use-styles';
import { layOut } from '../look/layout';
import type { ThemeName } from '../look/palettes';
import type { Sheet } from '../look/sheet';
import type { Chimes } from '../runtime/chimes';
import type { Session } from '../runtime/session';
import type { SessionState } from '../runtime/types';
import { Announcer } from './Announcer';
import { Band } from './Band';
import bandStyles from './band.css?inline';
import { Curtain } from './Curtain';
import curtainStyles from './curtain.css?inline';
import type { EndingProps } from './Ending';
import endingStyles from './ending.css?inline';
import { Floats } from './Floats';
import goalStyles from './goals.css?inline';
import { Grid } from './Grid';
import type { JewelsLabels } from './labels';
import levelStyles from './levels.css?inline';
import styles from './overlay.css?inline';
import { useColours } from './use-colours';
import { useScreen } from './use-screen';
import { useSight } from './use-sight';

const STYLES = styles + bandStyles + curtainStyles + goalStyles + levelStyles + endingStyles;
const loadChimes: VoiceLoader<Chimes> = async () => (await import('../runtime/chimes')).startChimes;

interface OverlayProps {
  session: Session;
  state: SessionState;
  labels: JewelsLabels;
  sheet: Sheet;
  theme: ThemeName;
  renderEnd: EndingProps['renderEnd'];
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
  theme,
  renderEnd,
  controls,
  sound,
  report,
}: OverlayProps): ReactElement {
  const card = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const [muted, setMuted] = useState(false);
  useStyles(card, STYLES);
  useColours(card, report);
  useSight(session, grid);
  const chimes = useAudio(card, sound, !muted, loadChimes, report);
  useEffect(() => session.on((event) => chimes.current?.play(event)), [session, chimes]);

  const { screen, open, close } = useScreen(session, state);
  /** A pressed button of the curtain goes, so the focus moves to the grid. Any next screen takes it from there. */
  const viaGrid = (act: () => void): void => {
    grid.current!.focus({ preventScroll: true });
    act();
  };
  const show = (wanted: 'question' | 'levels'): void => {
    if (screen !== wanted) viaGrid(() => open(wanted));
  };
  const askToRestart = (): void => (state.moves === 0 || state.result ? session.restart() : show('question'));

  const { width, height, left, top, unit } = layOut(state.columns, state.rows);
  const measures = { '--width': width, '--height': height, '--left': left, '--top': top, '--unit': unit };
  return (
    <div className="dpj-box">
      <div ref={card} className="dpj-card" data-theme={theme} style={measures as CSSProperties}>
        <Band
          {...{ session, state, labels, sheet, controls }}
          muted={sound ? muted : undefined}
          onMute={setMuted}
          onRestart={askToRestart}
          onLevels={() => (screen === 'levels' ? close() : show('levels'))}
        />
        <div className="dpj-area">
          <Grid {...{ session, state, labels }} isCovered={screen !== null} gridRef={grid} />
          <Floats {...{ session, state, labels }} />
          {screen && (
            <Curtain
              {...{ screen, state, labels, sheet, grid, renderEnd, report }}
              onClose={() => viaGrid(close)}
              onLevel={(index) => viaGrid(() => session.openLevel(index))}
              onRestart={() => viaGrid(() => session.restart())}
            />
          )}
        </div>
      </div>
      <Announcer session={session} labels={labels} />
    </div>
  );
}
