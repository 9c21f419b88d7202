import type { OptionTable } from '../../core/options';
import type { Widget } from '../../core/widget';
import { PondError } from '../sim/config/pond-error';
import { presets } from '../sim/config/presets';
import { ruleTable } from '../sim/config/rule-table';
import { THEME_NAMES } from '../theme/theme';
import { defaultLabels } from './labels';

// prettier-ignore
const preset = { kind: 'choice', default: '', choices: Object.keys(presets), group: 'Look', structured: true,
  description: 'A ready-made set of rules to start from.' } as const;

// prettier-ignore
const looks = {
  theme: { kind: 'choice', default: 'day', choices: THEME_NAMES, group: 'Look', structured: true,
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

/** Each is `on` and the name of a pond event. */
export const eventCallbackNames = [
  'onBirth',
  'onEat',
  'onDeath',
  'onChief',
  'onStepDown',
  'onWhistle',
  'onFishEat',
] as const;

export const pondWidget = {
  rules: { preset, ...ruleTable },
  looks,
  codeRules: { customRules: 'Rules of your own, from defineRule. A property only.' },
  labels: defaultLabels,
  callbacks: [...eventCallbackNames, 'onReady', 'onError'],
  eventPrefix: 'pond',
  handle: 'pond',
  ErrorClass: PondError,
} as const satisfies Widget;
