import type { ReactElement } from 'react';
import { ControlButton, ICONS } from '../../stage/controls';
import type { Sheet } from '../look/sheet';
import type { GameResult } from '../runtime/types';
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

interface CurtainProps {
  /** Null in a pause. */
  result: GameResult | null;
  labels: JewelsLabels;
  sheet: Sheet;
  onPress(): void;
}

/** What covers the board in a pause and at the end. */
export function Curtain({ result, labels, sheet, onPress }: CurtainProps): ReactElement {
  const id = useSvgId();
  const title = result ? labels.gameOver : labels.paused;
  return (
    <div
      className={result ? 'dpj-curtain' : 'dpj-curtain dpj-paused'}
      part={result ? 'game-over' : 'pause-screen'}
      role="group"
      aria-label={title}
    >
      <div className="dpj-message">
        <svg className="dpj-crest" viewBox="-1.1 -.53 2.2 1.06" aria-hidden>
          {FAN.map((transform, index) => (
            <g key={index} transform={transform}>
              <Sprite id={`${id}-${index}`} index={index} sheet={sheet} />
              <use href={`#${id}-${index}`} x="-.5" y="-.5" width="1" height="1" />
            </g>
          ))}
        </svg>
        <div className="dpj-title">{title}</div>
        {result && <div className="dpj-final">{result.score.toLocaleString()}</div>}
        {result && (
          <div className="dpj-record" data-new={result.isHighScore || undefined}>
            {result.isHighScore
              ? labels.newHighScore
              : `${labels.highScore} ${result.highScore.toLocaleString()}`}
          </div>
        )}
        <ControlButton
          large
          part={result ? 'play-again-button' : 'resume-button'}
          label={result ? labels.playAgain : labels.play}
          icon={result ? RESTART_ICON : ICONS.play}
          onClick={onPress}
        />
      </div>
    </div>
  );
}
