// Made from options.ts by `npm run generate`. Do not edit.

/** The view's options without their words, which an app need not download. */
export const viewLimits = {
  theme: { kind: 'choice', default: 'day', choices: ['day', 'night', 'autumn', 'ink', 'auto'] },
  quality: { kind: 'choice', default: 'auto', choices: ['auto', 'low', 'high'] },
  avoid: { kind: 'text', default: '' },
  tap: { kind: 'choice', default: 'auto', choices: ['auto', 'food', 'lily', 'none'] },
  paused: { kind: 'boolean', default: false },
  controls: { kind: 'boolean', default: true },
  startScreen: { kind: 'boolean', default: false },
  showTimer: { kind: 'boolean', default: false },
  sound: { kind: 'boolean', default: false },
} as const;
