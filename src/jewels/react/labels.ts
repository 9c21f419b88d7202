import { fill } from '../../core/fill';
import { gems } from '../look/gems';
import type { Position } from '../model/types';

/** Every string that the game shows or says. They are always shown as text. */
export interface JewelsLabels {
  /** The game's name. */
  name: string;
  /** The grid's name, which says how to play by keyboard. */
  board: string;
  /** A cell: `{jewel}`, `{column}` and `{row}`, counted from 1. */
  cell: string;
  /** What `{jewel}` is at a hole. */
  hole: string;
  /** The jewels' names in the order of the sheet, with commas between. */
  jewelNames: string;
  /** A jewel that has no name, as in a sheet of your own: `{number}`. */
  jewel: string;
  score: string;
  highScore: string;
  movesLeft: string;
  timeLeft: string;
  hint: string;
  restart: string;
  /** Asked before the restart button ends a game in progress: `{restart}`. */
  confirmRestart: string;
  pause: string;
  /** The button that ends a pause. */
  play: string;
  paused: string;
  mute: string;
  unmute: string;
  gameOver: string;
  newHighScore: string;
  playAgain: string;
  /** Shown and said when a board with no move is reshuffled. */
  shuffled: string;
  /** Said of a selection: `{cell}`. */
  selected: string;
  /** Said of a swap that makes no match. */
  refused: string;
  /** Said once a move has settled: `{points}` and `{score}`. */
  scored: string;
  /** Said of a hint: the cells `{from}` and `{to}`. */
  hinted: string;
  /** Said at a restart. */
  restarted: string;
}

export const defaultLabels: JewelsLabels = {
  name: 'Jewels',
  board: 'Jewel board. Arrow keys move. Enter selects a jewel, then an arrow key swaps it. H gives a hint.',
  cell: '{jewel}, column {column}, row {row}',
  hole: 'hole',
  jewelNames: gems.map((gem) => gem.name).join(),
  jewel: 'jewel {number}',
  score: 'Score',
  highScore: 'Best',
  movesLeft: 'Moves',
  timeLeft: 'Time',
  hint: 'Hint',
  restart: 'Restart',
  confirmRestart: '{restart}?',
  pause: 'Pause',
  play: 'Resume',
  paused: 'Paused',
  mute: 'Mute',
  unmute: 'Unmute',
  gameOver: 'Game over',
  newHighScore: 'New high score!',
  playAgain: 'Play again',
  shuffled: 'No match left. Shuffling…',
  selected: 'Selected {cell}.',
  refused: 'No match.',
  scored: '{points} points. Score {score}.',
  hinted: 'Swap {from} with {to}.',
  restarted: 'New game.',
};

/** A board repeats a cell's labels up to 1,024 times, so long ones would hold up the page. */
const MAX_CELL_LABEL = 200;

export function describeCell(
  labels: JewelsLabels,
  { x, y }: Position,
  imageIndex: number | undefined,
): string {
  const cut = (text: string): string => text.slice(0, MAX_CELL_LABEL);
  const jewel =
    imageIndex === undefined
      ? labels.hole
      : labels.jewelNames.split(',', imageIndex + 1)[imageIndex]?.trim() ||
        fill(cut(labels.jewel), { number: imageIndex + 1 });
  return fill(cut(labels.cell), { jewel: cut(jewel), column: x + 1, row: y + 1 });
}
