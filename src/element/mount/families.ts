import type { Option } from '../../core/options';
import * as jewels from '../../jewels/react/options';
import * as lab from '../../lab/options';
import * as pond from '../../pond/react/options';
import { presets } from '../../pond/sim/config/presets';
import type { Family } from './read-props';

const LABELS = 'Your own words for any string that is shown or said.';

const POND_OBJECTS = { labels: LABELS, customRules: 'Rules of your own, from defineRule. A property only.' };

const preset: Option = {
  kind: 'choice',
  default: '',
  choices: Object.keys(presets),
  group: 'Look',
  description: 'A ready-made set of rules to start from.',
};

export const pondFamily: Family = {
  prefix: 'pond',
  handle: 'pond',
  callbacks: pond.callbackNames,
  objects: POND_OBJECTS,
  table: { preset, ...pond.viewTable, ...pond.ruleTable },
};

export const labFamily: Family = {
  prefix: 'pond',
  callbacks: lab.callbackNames,
  objects: POND_OBJECTS,
  table: { ...lab.viewTable, preset, ...lab.ruleTable },
};

export const jewelsFamily: Family = {
  prefix: 'jewels',
  handle: 'game',
  callbacks: jewels.callbackNames,
  objects: { labels: LABELS },
  table: { ...jewels.ruleTable, ...jewels.viewTable },
};

export const families = { pond: pondFamily, jewels: jewelsFamily, lab: labFamily };
