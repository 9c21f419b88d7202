import { clamp } from '../../../core/maths';
import { isRecord } from '../../../core/options';
import { checkRecord, checkWhole } from '../config/check';
import { MAX_ASPECT } from '../config/limits';
import { resolveRules } from '../config/resolve-rules';
import { retune } from '../config/retune';
import { createEmptyWorld, populate } from '../create-world';
import { placeObstacles } from '../habitat/obstacles';
import { DEFAULT_ASPECT, areaFor, rulesInForce } from '../habitat/reshape';
import type { Obstacle } from '../habitat/terrain';
import { restore } from '../save/load';
import { step } from '../step';
import type { World } from '../world';
import { checkCustomRules } from './define-rule';
import { PLACERS, type Changes, type Input } from './inputs';
import { deliver, type Listener, type Watcher } from './listeners';
import type { CustomRule, PondOptions, RuleChanges } from './types';

/** Owns a world, and is the only door into it. `Pond` is its public face. */
export class Engine {
  /** Replaced by a reset or a load. */
  world: World;
  /** The rules as given, before defaults. */
  given: RuleChanges;
  /** The width ÷ height of the box. */
  aspect = DEFAULT_ASPECT;
  readonly listeners = new Set<Listener>();
  /** Replaced, never changed, so that one may leave during a delivery. */
  watchers: readonly Watcher[] = [];
  /** Called after each change that is not a tick. The runtime sets it. */
  onChange?: () => void;

  private readonly customRules: readonly CustomRule[];

  constructor(options: PondOptions = {}) {
    const { customRules, ...given } = checkRecord('The options of a pond', options);
    this.customRules = checkCustomRules(customRules);
    this.given = layer({}, given);
    this.world = createWorld(this, this.customRules, []);
  }

  step(ticks = 1): void {
    checkWhole('ticks', ticks);
    for (let tick = 0; tick < ticks; tick++) {
      step(this.world);
      deliver(this.world, this.watchers, this.listeners);
    }
  }

  /** Changes the pond between ticks, then delivers its events. */
  change<Result>(make: (world: World) => Result): Result {
    const result = make(this.world);
    this.onChange?.();
    deliver(this.world, this.watchers, this.listeners);
    return result;
  }

  setRules(changes: Changes): void {
    this.change((world) => {
      const given = layer(this.given, checkRecord('The rules', changes));
      retune(world, rulesInForce(given, world.area, this.aspect));
      this.given = given;
    });
  }

  apply(input: Input): void {
    if (input.type === 'rules') this.setRules(input.changes);
    else this.change((world) => PLACERS[input.type](world, input));
  }

  /** Gives the pond the shape of its box, as width ÷ height, unless its rules fix its sides. */
  setBoxShape(aspect: number): void {
    this.aspect = clamp(aspect, 1 / MAX_ASPECT, MAX_ASPECT);
    this.setRules({});
  }

  /** Replaces the things on the page that creatures swim round. */
  setObstacles(boxes: readonly Obstacle[]): void {
    this.change((world) => placeObstacles(world, boxes));
  }

  /** For the scene and the sound, which read `world.events` in place and must not change the pond. */
  watchEvents(watcher: Watcher): () => void {
    this.watchers = [...this.watchers, watcher];
    return () => {
      this.watchers = this.watchers.filter((other) => other !== watcher);
    };
  }

  reset(): void {
    this.change((world) => (this.world = createWorld(this, world.customRules, world.obstacles)));
  }

  load(saved: unknown): void {
    this.change(() => Object.assign(this, restore(saved, this.customRules)));
  }
}

function createWorld(
  { given, aspect }: Engine,
  customRules: readonly CustomRule[],
  obstacles: readonly Obstacle[],
): World {
  const area = areaFor(resolveRules(given));
  const rules = rulesInForce(given, area, aspect);
  const world = createEmptyWorld(rules, rules.seed, area, customRules);
  world.obstacles = obstacles;
  populate(world);
  return world;
}

/** Lays changes over given rules. The result shares nothing with the caller. */
function layer(given: RuleChanges, changes: object): RuleChanges {
  const entries = Object.entries({ ...given, ...changes }).filter(([, value]) => value != null);
  return Object.fromEntries(entries.map(([name, value]) => [name, isRecord(value) ? { ...value } : value]));
}
