import type { OptionTable } from '../../core/options';

export { ruleTable } from '../model/rule-table';

/** The props that are not rules of the game. `labels`, `className` and `style` are objects or React's own. */
// prettier-ignore
export const viewTable = {
  highScoreKey: { kind: 'text', default: 'duck-pond:jewels', group: 'Score',
    description: 'The localStorage key of the high score. Empty or false keeps it in memory only.' },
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

/** Each takes one argument, which is also the `detail` of the element's event. */
export const callbackNames = ['onReady', 'onMatch', 'onScore', 'onShuffle', 'onEnd', 'onError'] as const;
