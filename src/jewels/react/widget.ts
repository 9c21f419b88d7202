import type { OptionTable } from '../../core/options';
import type { Widget } from '../../core/widget';
import { JewelsError } from '../model/error';
import { ruleTable } from '../model/rule-table';
import { defaultLabels } from './labels';

// prettier-ignore
const highScoreKey = { kind: 'text', default: 'duck-pond:jewels', group: 'Score',
  description: 'The localStorage key of the high score. Empty or false keeps it in memory only.' } as const;

// prettier-ignore
const looks = {
  spriteSheet: { kind: 'text', default: '', group: 'Look',
    description: 'The URL of your own sheet of jewels, read row by row.' },
  spriteSize: { kind: 'number', default: 120, limits: [8, 1024], slider: [16, 480, 8], integer: true, unit: 'px', group: 'Look',
    description: 'The side of one cell of your sprite sheet.' },
  cellBackground: { kind: 'text', default: '', group: 'Look',
    description: 'The URL of your own tile, drawn under each jewel.' },
  controls: { kind: 'boolean', default: true, group: 'Controls',
    description: 'Shows the hint and restart buttons.' },
  sound: { kind: 'boolean', default: false, group: 'Controls',
    description: 'Plays chimes after the first gesture, and shows a mute button.' },
} as const satisfies OptionTable;

export const jewelsWidget = {
  rules: { ...ruleTable, highScoreKey },
  looks,
  labels: defaultLabels,
  callbacks: ['onReady', 'onMatch', 'onScore', 'onShuffle', 'onEnd', 'onError'],
  eventPrefix: 'jewels',
  handle: 'game',
  ErrorClass: JewelsError,
} as const satisfies Widget;
