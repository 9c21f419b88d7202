import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement, type RefObject } from 'react';
import { fill } from '../../core/fill';
import { ControlButton, ICONS } from '../../stage/controls';
import { useCommitEffect } from '../../stage/hooks';
import { LiveText } from '../../stage/LiveText';
import type { Sheet } from '../look/sheet';
import type { GameResult, SessionState } from '../runtime/types';
import { RESTART_ICON } from './Band';
import type { JewelsLabels } from './labels';
import { Sprite } from './Sprite';
import { useSvgId } from './Tiles';

/** Where the first three kinds of jewel stand in the crest, back to front. */
const FAN = [
  'translate(-.72 .14) rotate(-16) scale(.72)',
  'translate(.72 .12) rotate(16) scale(.76)',
  'scale(1.15)',
];
/** A player is still playing as a game ends, so Play again waits until they have been still for this long. */
const STILL_MS = 1000;
const PLAYING_KEY = /^(Enter| |Arrow\w+|Home|End|h)$/i;

/** A pause, a pause that asks whether to restart, or the end. */
export type Screen = 'pause' | 'question' | 'result';

interface CurtainProps {
  screen: Screen;
  state: SessionState;
  labels: JewelsLabels;
  sheet: Sheet;
  grid: RefObject<HTMLElement | null>;
  onResume(): void;
  onRestart(): void;
}

/** What covers the board in a pause and at the end. */
export function Curtain({
  screen,
  state,
  labels,
  sheet,
  grid,
  onResume,
  onRestart,
}: CurtainProps): ReactElement {
  const { result } = state;
  const curtain = useRef<HTMLDivElement>(null);
  const [isWaiting, waitLonger] = useWait(result);

  // It takes the focus from the grid that it covers. Focus elsewhere stays.
  useCommitEffect(() => {
    const element = curtain.current!;
    const { activeElement } = element.getRootNode() as Document | ShadowRoot;
    if (activeElement !== grid.current && !element.contains(activeElement)) return;
    (isWaiting ? element : element.querySelector('button')!).focus({ preventScroll: true });
  }, [screen, isWaiting, grid]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (isWaiting && PLAYING_KEY.test(event.key)) waitLonger();
    else if (screen === 'question' && event.key === 'Escape') onResume();
    // A key that is still held from the last button would press this one.
    else if (!(event.repeat && event.key === 'Enter')) return;
    event.preventDefault();
  };

  const titles = {
    pause: labels.paused,
    question: fill(labels.confirmRestart, { restart: labels.restart }),
    result: labels.gameOver,
  };
  return (
    <div
      ref={curtain}
      className={result ? 'dpj-curtain' : 'dpj-curtain dpj-paused'}
      part={result ? 'game-over' : 'pause-screen'}
      role={screen === 'question' ? 'alertdialog' : 'group'}
      aria-label={titles[screen]}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onPointerDown={waitLonger}
    >
      <div className="dpj-message">
        <Crest sheet={sheet} />
        <div className="dpj-title">
          <LiveText>{titles[screen]}</LiveText>
        </div>
        {result && <Scores result={result} highScore={state.highScore} labels={labels} />}
        <div className="dpj-choices" data-waiting={isWaiting || undefined}>
          <ControlButton
            large
            part={result ? 'play-again-button' : 'resume-button'}
            label={result ? labels.playAgain : labels.play}
            icon={result ? RESTART_ICON : ICONS.play}
            onClick={result ? onRestart : onResume}
          />
          {screen === 'question' && (
            <ControlButton
              large
              part="confirm-restart-button"
              label={labels.restart}
              icon={RESTART_ICON}
              onClick={onRestart}
            />
          )}
        </div>
      </div>
    </div>
  );
}

/** Whether a result is too new to be dismissed, and a function that starts its wait again. */
function useWait(result: GameResult | null): [boolean, () => void] {
  const [waitedFor, setWaitedFor] = useState<GameResult | null>(null);
  const [presses, setPresses] = useState(0);
  const isWaiting = result !== null && result !== waitedFor;
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(() => setWaitedFor(result), STILL_MS);
    return () => clearTimeout(timer);
  }, [isWaiting, result, presses]);
  return [isWaiting, () => setPresses((count) => count + 1)];
}

function Crest({ sheet }: { sheet: Sheet }): ReactElement {
  const id = useSvgId();
  return (
    <svg className="dpj-crest" viewBox="-1.1 -.53 2.2 1.06" aria-hidden>
      {FAN.map((transform, index) => (
        <g key={index} transform={transform}>
          <Sprite id={`${id}-${index}`} index={index} sheet={sheet} />
          <use href={`#${id}-${index}`} x="-.5" y="-.5" width="1" height="1" />
        </g>
      ))}
    </svg>
  );
}

/** `highScore` is today's, which another board may have raised since the result. */
function Scores(props: { result: GameResult; highScore: number; labels: JewelsLabels }): ReactElement {
  const { result, highScore, labels } = props;
  const isNew = result.isHighScore && result.score >= highScore;
  return (
    <>
      <div className="dpj-final">{result.score.toLocaleString()}</div>
      <div className="dpj-record" data-new={isNew || undefined}>
        <LiveText>
          {isNew ? labels.newHighScore : `${labels.highScore} ${highScore.toLocaleString()}`}
        </LiveText>
      </div>
    </>
  );
}
