import type { OptionTable } from '../../core/options';

export { callbackNames } from './callback-names';
export { ruleTable } from '../sim/config/rule-table';

/** The props that are not rules of the pond. `theme` also takes an object, as `labels` and `style` do. */
// prettier-ignore
export const viewTable = {
  theme: { kind: 'choice', default: 'day', choices: ['day', 'night', 'autumn', 'ink', 'auto'], group: 'Look',
    description: 'The colours. Auto is day or night, by the visitor’s colour scheme.' },
  quality: { kind: 'choice', default: 'auto', choices: ['auto', 'low', 'high'], group: 'Look',
    description: 'Auto drops effects, then resolution, on a slow device.' },
  avoid: { kind: 'text', default: '', group: 'Look',
    description: 'A CSS selector for page elements that ducks and koi swim round.' },
  tap: { kind: 'choice', default: 'auto', choices: ['auto', 'food', 'lily', 'none'], group: 'Controls',
    description: 'What a tap does. Auto drops food where there are koi, else plants a lily.' },
  paused: { kind: 'boolean', default: false, group: 'Controls',
    description: 'Pauses or plays when it changes. The visitor can still press play.' },
  controls: { kind: 'boolean', default: true, group: 'Controls',
    description: 'Shows the pause and mute buttons.' },
  startScreen: { kind: 'boolean', default: false, group: 'Controls',
    description: 'Waits behind a play button.' },
  showTimer: { kind: 'boolean', default: false, group: 'Controls',
    description: 'Shows pond time.' },
  sound: { kind: 'boolean', default: false, group: 'Controls',
    description: 'Plays music, whistles and plops after the first gesture.' },
} as const satisfies OptionTable;
