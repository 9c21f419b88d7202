import type { ReactElement } from 'react';
import { ControlButton, ICONS } from '../../stage/controls';
import type { Session } from '../runtime/session';
import type { SessionState } from '../runtime/types';
import { RESTART_ICON } from './Band';
import type { JewelsLabels } from './labels';

/** What covers the board in a pause and at the end. */
export function Curtain(props: {
  session: Session;
  state: SessionState;
  labels: JewelsLabels;
}): ReactElement {
  const { session, labels } = props;
  const { result } = props.state;
  if (!result) {
    return (
      <div className="dpj-curtain dpj-paused" part="pause-screen" role="group" aria-label={labels.paused}>
        <div className="dpj-title">{labels.paused}</div>
        <ControlButton
          large
          part="resume-button"
          label={labels.play}
          icon={ICONS.play}
          onClick={() => session.setPaused(false)}
        />
      </div>
    );
  }
  return (
    <div className="dpj-curtain" part="game-over" role="group" aria-label={labels.gameOver}>
      <div className="dpj-title">{labels.gameOver}</div>
      <div className="dpj-final">{result.score.toLocaleString()}</div>
      <div className="dpj-record" data-new={result.isHighScore || undefined}>
        {result.isHighScore
          ? labels.newHighScore
          : `${labels.highScore} ${result.highScore.toLocaleString()}`}
      </div>
      <ControlButton
        large
        part="play-again-button"
        label={labels.playAgain}
        icon={RESTART_ICON}
        onClick={() => session.restart()}
      />
    </div>
  );
}
