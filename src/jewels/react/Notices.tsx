import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import { fill } from '../../core/fill';
import { useLatest } from '../../stage/hooks';
import { UNSEEN } from '../../stage/styles';
import type { Match, Position } from '../model/types';
import type { Session } from '../runtime/session';
import { jewelAt, type SessionEvent, type SessionState } from '../runtime/types';
import { describeCell, type JewelsLabels } from './labels';

/** Older ones have faded by the time there are more than this. */
const MAX_FLOATS = 24;

interface Float {
  readonly key: number;
  /** Left out for the notice of a reshuffle. */
  readonly match?: Match;
}

/** Points that float up from each match, and the notice of a reshuffle. */
export function Floats({
  session,
  state,
  labels,
}: {
  session: Session;
  state: SessionState;
  labels: JewelsLabels;
}): ReactElement {
  const [floats, setFloats] = useState<Float[]>([]);
  useEffect(() => {
    let key = 0;
    const off = session.on((event) => {
      if (event.type === 'deal') setFloats([]);
      if (event.type !== 'match' && event.type !== 'shuffle') return;
      const added =
        event.type === 'shuffle'
          ? [{}]
          : event.matches.filter(({ points }) => points > 0).map((match) => ({ match }));
      const keyed = added.map((float) => ({ ...float, key: key++ }));
      setFloats((shown) => [...shown, ...keyed].slice(-MAX_FLOATS));
    });
    return () => {
      off();
      setFloats([]);
    };
  }, [session]);

  return (
    <div className="dpj-floats" aria-hidden>
      {floats.map(({ key, match }) => (
        <span
          key={key}
          className={match ? 'dpj-points' : 'dpj-notice'}
          part={match ? 'points' : 'notice'}
          style={match && placeOver(match, state)}
          onAnimationEnd={() => setFloats((shown) => shown.filter((float) => float.key !== key))}
        >
          {match ? `+${match.points.toLocaleString()}` : labels.shuffled}
        </span>
      ))}
    </div>
  );
}

/** At the middle of the match, and larger for a longer one or a later cascade. */
function placeOver({ cells, cascade }: Match, { columns, rows }: SessionState): CSSProperties {
  const middle = (axis: 'x' | 'y'): number =>
    cells.reduce((sum, cell) => sum + cell[axis] + 0.5, 0) / cells.length;
  return {
    left: `clamp(1.5em, ${(middle('x') / columns) * 100}%, 100% - 1.5em)`,
    top: `${(middle('y') / rows) * 100}%`,
    fontSize: `${Math.min(1.5, 1 + 0.1 * (cells.length - 3 + cascade))}em`,
  };
}

/** Tells a screen reader what happened: once a move, not once a match. */
export function Announcer({ session, labels }: { session: Session; labels: JewelsLabels }): ReactElement {
  const latest = useLatest(labels);
  const [said, say] = useState({ text: '', count: 0 });
  useEffect(() => {
    let wasShuffled = false;
    return session.on((event, state) => {
      wasShuffled = event.type === 'shuffle' || (wasShuffled && event.type !== 'swap');
      const text = describe(event, state, latest.current, wasShuffled);
      if (text) say(({ count }) => ({ text, count: count + 1 }));
    });
  }, [session, latest]);
  // A new element each time, so that the same words are said again.
  return (
    <div role="status" style={UNSEEN}>
      <span key={said.count}>{said.text}</span>
    </div>
  );
}

function describe(
  event: SessionEvent,
  state: SessionState,
  labels: JewelsLabels,
  wasShuffled: boolean,
): string | undefined {
  const cell = (place: Position): string => describeCell(labels, place, jewelAt(state, place)?.imageIndex);
  const { score, movesLeft, selected } = state;
  switch (event.type) {
    case 'select':
      return selected ? fill(labels.selected, { cell: cell(selected) }) : undefined;
    case 'refuse':
      return labels.refused;
    case 'hint':
      return fill(labels.hinted, { from: cell(event.move.from), to: cell(event.move.to) });
    case 'settle': {
      const moves = movesLeft === null ? '' : ` ${labels.movesLeft} ${movesLeft}.`;
      return (
        fill(labels.scored, { points: event.points, score }) +
        moves +
        (wasShuffled ? ` ${labels.shuffled}` : '')
      );
    }
    case 'deal':
      return event.isRestart ? labels.restarted : undefined;
    case 'end':
      return `${labels.gameOver}. ${labels.score} ${score}. ${event.result.isHighScore ? labels.newHighScore : ''}`;
  }
}
