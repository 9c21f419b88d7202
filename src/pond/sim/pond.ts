import { findProblem } from '../../core/options';
import { checkPoint } from './add';
import { checkRecord, refuse } from './check';
import type { Engine } from './engine';
import { PondError } from './pond-error';
import { ruleLimits } from './rules.generated';
import { snapshotOf, statsOf } from './snapshot';
import type { Pond, RuleChanges } from './types';

const engines = new WeakMap<Pond, Engine>();

export function engineOf(pond: Pond): Engine {
  return engines.get(pond) ?? refuse('pond', 'one from createPond, loadPond or usePond', pond);
}

/** In an input `null` removes a rule, but from a caller it is more likely a slip, so it is refused. */
export function refuseNull(changes: RuleChanges): void {
  for (const [name, value] of Object.entries(checkRecord('The rules', changes))) {
    if (value === null) throw new PondError(findProblem(ruleLimits, name, value, 'rule') ?? '', [name]);
  }
}

/** A public face for an engine. Its methods need no `this`, so they can be passed as callbacks. */
export function pondOf(engine: Engine): Pond {
  const pond: Pond = {
    get rules() {
      return engine.world.rules;
    },
    step: (ticks) => engine.step(ticks),
    setRules(changes) {
      refuseNull(changes);
      const entries = Object.entries(changes).map(([name, value]) => [name, value ?? null]);
      engine.apply({ type: 'rules', changes: Object.fromEntries(entries) });
    },
    reset: () => engine.reset(),
    addDuck: (duck) =>
      engine.apply({ ...checkPoint(duck), size: duck.size, vx: duck.vx, vy: duck.vy, type: 'duck' }),
    addLily: (at) => engine.apply({ ...checkPoint(at), type: 'lily' }),
    addRock: (rock) => engine.apply({ ...checkPoint(rock), size: rock.size, type: 'rock' }),
    addFish: (fish) => engine.apply({ ...checkPoint(fish), mass: fish.mass, type: 'fish' }),
    dropFood: (at) => engine.apply({ ...checkPoint(at), type: 'food' }),
    on: (name, listener) => engine.listeners.add(name, listener),
    stats: () => statsOf(engine.world),
    snapshot: () => snapshotOf(engine.world),
    save: () => engine.save(),
    load: (saved) => engine.load(saved),
  };
  engines.set(pond, engine);
  return pond;
}
