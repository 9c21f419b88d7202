export { createPond, loadPond } from './create-pond';
export { defineRule, type CustomRule, type RuleDuck, type RulePond } from './define-rule';
export { PondError } from './pond-error';
export { presets, type PresetName } from './presets';
export { defaultRules } from './resolve-rules';
export type { Rules } from './rules.generated';
export { sweep, type SweepOptions, type SweepRun } from './sweep';
export type {
  Duck,
  DuckEvent,
  Fish,
  FishEvent,
  Pond,
  PondEvents,
  PondOptions,
  PondSnapshot,
  PondStats,
  SavedPond,
} from './types';
