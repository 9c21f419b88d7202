import type { OptionTable } from '../../core/options';

export const MAX_SIDE = 32;
export const MAX_KINDS = 24;

/** Every rule of the game. `shape`, `initialCells` and `ice` also take lists, and `goal` an object. */
// prettier-ignore
export const ruleTable = {
  seed: { kind: 'seed', default: 1, group: 'Board', atReset: true,
    description: 'A number or any text. The same seed and moves give the same game.' },
  columns: { kind: 'number', default: 8, limits: [1, MAX_SIDE], slider: [4, 16, 1], integer: true, group: 'Board', atReset: true,
    description: 'Columns of the board. Left out, it follows shape or initialCells.' },
  rows: { kind: 'number', default: 8, limits: [1, MAX_SIDE], slider: [4, 16, 1], integer: true, group: 'Board', atReset: true,
    description: 'Rows of the board. Left out, it follows shape or initialCells.' },
  kinds: { kind: 'number', default: 6, limits: [3, MAX_KINDS], slider: [3, MAX_KINDS, 1], integer: true, group: 'Board', atReset: true,
    description: 'Kinds of jewel in play, from the start of the sprite sheet.' },
  shape: { kind: 'text', default: '', group: 'Board', atReset: true,
    description: 'A mask of # for a cell and . for a hole, with / or a new line between rows.' },
  initialCells: { kind: 'text', default: '', group: 'Board', atReset: true,
    description: 'The starting board: image indexes, . for a hole and ? for any jewel, with / or a new line between rows.' },
  specials: { kind: 'boolean', default: false, group: 'Board', atReset: true,
    description: 'Four in a row leaves a line clearer, an L or a T a blast, and five a colour clearer.' },

  goal: { kind: 'text', default: '', group: 'Goal', structured: true,
    description: 'What wins the game: any of {"score": 3000, "collect": {"0": 15}, "clearIce": true}.' },
  ice: { kind: 'text', default: '', group: 'Goal', atReset: true,
    description: 'A mask of digits for layers of ice and . for none, with / or a new line between rows.' },

  matchScore: { kind: 'number', default: 100, limits: [0, 1_000_000], slider: [0, 500, 10], integer: true, group: 'Score',
    description: 'Points for a match of three.' },
  extraScore: { kind: 'number', default: 50, limits: [0, 1_000_000], slider: [0, 500, 10], integer: true, group: 'Score',
    description: 'Points for each jewel in a match beyond the third, and for each that a special clears.' },
  cascadeMultiplier: { kind: 'number', default: 1, limits: [1, 10], slider: [1, 3, 0.25], group: 'Score',
    description: 'Each fall in a cascade multiplies the points by this again.' },

  moveLimit: { kind: 'number', default: 0, limits: [0, 1_000_000], slider: [0, 100, 1], integer: true, group: 'Limits',
    description: 'The game ends after this many moves. 0 is no limit.' },
  timeLimit: { kind: 'number', default: 0, limits: [0, 86_400], slider: [0, 300, 5], unit: 's', group: 'Limits',
    description: 'The game ends after this much play. 0 is no limit.' },
  hintLimit: { kind: 'number', default: -1, limits: [-1, 1_000_000], slider: [-1, 10, 1], integer: true, group: 'Limits',
    description: 'Hints in a game. 0 is none, and -1 is no limit.' },
} as const satisfies OptionTable;
