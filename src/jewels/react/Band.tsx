import { useRef, type ReactElement } from 'react';
import { ControlButton, ICONS } from '../../stage/controls';
import { LiveText } from '../../stage/LiveText';
import type { Session } from '../runtime/session';
import type { SessionState } from '../runtime/types';
import type { JewelsLabels } from './labels';
import { useFit } from './use-fit';

const HINT_ICON = 'M12 4a4.6 4.6 0 0 0-3 8.1l1 1.9v1h4v-1l1-1.9A4.6 4.6 0 0 0 12 4zM10.3 19.5h3.4';
/** The arc runs there and back, so that filling it leaves only its stroke. */
export const RESTART_ICON = 'M19 13a7 7 0 1 1-2.3-6.2A7 7 0 1 0 19 13M19 4.5V9h-4.5z';
const FEW_MOVES = 3;
const FEW_SECONDS = 10;
/** The ways to make room, which band.css carries out. The last screen still shows the high score. */
const SAVINGS = ['compact', 'no-best', 'squeezed'];

interface BandProps {
  session: Session;
  state: SessionState;
  labels: JewelsLabels;
  controls: boolean;
  /** Left out when there is no sound. */
  muted: boolean | undefined;
  onMute(muted: boolean): void;
  onRestart(): void;
}

/** Above the grid: the buttons at the left, the limits in the middle, and the score at the right. */
export function Band({
  session,
  state,
  labels,
  controls,
  muted,
  onMute,
  onRestart,
}: BandProps): ReactElement {
  const { score, highScore, movesLeft, timeLeft, status } = state;
  const isPaused = status === 'paused';
  const band = useRef<HTMLDivElement>(null);
  useFit(band, SAVINGS);
  return (
    <div ref={band} className="dpj-band" part="band">
      <div className="dpj-buttons" part="controls">
        {controls && (
          <ControlButton
            part="hint-button"
            label={labels.hint}
            icon={HINT_ICON}
            onClick={() => session.hint()}
          />
        )}
        {controls && (
          <ControlButton
            part="restart-button"
            label={labels.restart}
            icon={RESTART_ICON}
            onClick={onRestart}
          />
        )}
        {timeLeft !== null && (
          <ControlButton
            part="pause-button"
            label={isPaused ? labels.play : labels.pause}
            icon={isPaused ? ICONS.play : ICONS.pause}
            onClick={() => session.setPaused(!isPaused)}
          />
        )}
        {muted !== undefined && (
          <ControlButton
            part="mute-button"
            label={muted ? labels.unmute : labels.mute}
            icon={muted ? ICONS.muted : ICONS.sound}
            onClick={() => onMute(!muted)}
          />
        )}
      </div>
      {movesLeft !== null && (
        <Figure
          part="moves"
          label={labels.movesLeft}
          value={String(movesLeft)}
          isLow={movesLeft <= FEW_MOVES}
        />
      )}
      {timeLeft !== null && (
        <Figure
          part="timer"
          label={labels.timeLeft}
          value={clockText(timeLeft)}
          isLow={timeLeft <= FEW_SECONDS}
        />
      )}
      <Figure part="high-score" label={labels.highScore} value={highScore.toLocaleString()} />
      <Figure part="score" label={labels.score} value={score.toLocaleString()} />
    </div>
  );
}

function Figure(props: { part: string; label: string; value: string; isLow?: boolean }): ReactElement {
  const { part, label, value, isLow } = props;
  return (
    <div className={`dpj-figure dpj-${part}`} part={part} data-low={isLow || undefined}>
      <span className="dpj-caption" title={label}>
        <LiveText>{label}</LiveText>
      </span>{' '}
      {/* A new element for each value restarts the score's beat, and leaves a translator's copy behind. */}
      <span className="dpj-value" key={value}>
        {value}
      </span>
    </div>
  );
}

function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
