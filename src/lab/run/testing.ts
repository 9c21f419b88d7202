// For tests, which have no page to keep alive.
import type { CustomRule } from '../../pond/sim/api/define-rule';
import type { SavedPond } from '../../pond/sim/api/types';
import { save } from '../../pond/sim/save/save';
import type { RunRecord } from './record';
import { Run } from './run';

export function goTo(run: Run, tick: number): Run {
  run.approach(tick);
  while (run.tick < tick) run.step();
  return run;
}

export function replay(record: RunRecord, customRules: CustomRule[] = []): Run {
  const run = new Run({}, null, customRules);
  run.open(record);
  return goTo(run, record.tick);
}

export const saves = (run: Run): SavedPond[] => run.ponds.map(save);
