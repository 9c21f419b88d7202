import { addDuck, addLily, addRock } from './add';
import type { Changes, Engine } from './engine';
import { dropFood } from './fish/stock';
import type { Point } from './types';

const PLACERS = { duck: addDuck, lily: addLily, rock: addRock, food: dropFood };

/** What a visitor can do to a pond. JSON-safe, so that with its tick it can be replayed. */
export type Input =
  { readonly type: 'rules'; readonly changes: Changes } | ({ readonly type: keyof typeof PLACERS } & Point);

export function applyInput(engine: Engine, input: Input): void {
  if (input.type === 'rules') return engine.setRules(input.changes);
  engine.change((world) => PLACERS[input.type](world, input));
}
