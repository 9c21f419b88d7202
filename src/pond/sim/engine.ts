import { clamp } from '../../core/maths';
import { isRecord } from '../../core/options';
import { addDuck, addLily, addRock, checkPoint } from './add';
import { checkNumber, checkRecord, checkWhole, refuse } from './check';
import { checkCustomRules, type CustomRule } from './define-rule';
import { addFish, dropFood } from './fish/stock';
import { MOST_OBLONG, checkObstacles, type Input, type Restart } from './inputs';
import { isCovered, layRocks } from './lay-rocks';
import { Listeners } from './listeners';
import { restore } from './load';
import { populate } from './populate';
import { DEFAULT_ASPECT, areaFor, rulesInForce, settle } from './reshape';
import { resolveRules } from './resolve-rules';
import { retune } from './retune';
import { save } from './save';
import { step } from './step';
import type { Obstacle } from './terrain';
import type { PondOptions, RuleChanges, SavedPond } from './types';
import { createEmptyWorld, type World } from './world';

export { engineOf, pondOf } from './pond';
export type { Input } from './inputs';

/** Owns a world, and is the only door into it. `Pond` is its public face. */
export class Engine {
  /** Replaced by a reset or a load. */
  world: World;
  /** The rules as given, before defaults. */
  given: RuleChanges;
  /** The width ÷ height of the box. */
  aspect = DEFAULT_ASPECT;
  readonly listeners = new Listeners();

  private readonly customRules: readonly CustomRule[];
  private readonly inputListeners = new Set<(input: Input | Restart, tick: number) => void>();

  constructor(options: PondOptions = {}) {
    const { customRules, ...given } = checkRecord('The options of a pond', options);
    this.customRules = checkCustomRules(customRules);
    this.given = layer({}, given);
    this.world = this.createWorld(this.customRules, []);
  }

  step(ticks = 1): void {
    checkWhole('ticks', ticks);
    for (let tick = 0; tick < ticks; tick++) {
      step(this.world);
      if (this.world.events.count > 0) this.listeners.deliver(this.world);
    }
  }

  /** Returns the id of what was added, or 0. */
  apply(input: Input): number {
    const id = this.carryOut(input);
    this.announce(input);
    if (this.world.events.count > 0) this.listeners.deliver(this.world);
    return id;
  }

  reset(): void {
    this.world = this.createWorld(this.world.customRules, this.world.obstacles);
    this.announce({ type: 'reset' });
  }

  save(): SavedPond {
    return save(this);
  }

  load(saved: unknown): void {
    Object.assign(this, restore(saved, this.customRules));
    this.announce({ type: 'load' });
  }

  onInput(listener: (input: Input | Restart, tick: number) => void): () => void {
    this.inputListeners.add(listener);
    return () => void this.inputListeners.delete(listener);
  }

  /** The listener reads `world.events`, and must not change the pond. */
  onEvents(listener: (world: World) => void): () => void {
    return this.listeners.watch(listener);
  }

  private announce(input: Input | Restart): void {
    for (const listener of this.inputListeners) listener(input, this.world.tick);
  }

  private createWorld(customRules: readonly CustomRule[], obstacles: readonly Obstacle[]): World {
    const area = areaFor(resolveRules(this.given));
    const rules = rulesInForce(this.given, area, this.aspect);
    const world = createEmptyWorld(rules, rules.seed, area, customRules);
    world.obstacles = obstacles;
    populate(world);
    return world;
  }

  private carryOut(input: Input): number {
    const { world } = this;
    switch (input.type) {
      case 'duck':
        return addDuck(world, input);
      case 'lily':
        return addLily(world, input);
      case 'rock':
        return addRock(world, input);
      case 'fish':
        return addFish(world, checkPoint(input), input.mass);
      case 'food':
        return dropFood(world, checkPoint(input));
      case 'rules': {
        const given = layer(this.given, checkRecord('The rules', input.changes));
        retune(world, rulesInForce(given, world.area, this.aspect));
        this.given = given;
        return 0;
      }
      case 'box':
        this.aspect = clamp(checkNumber('aspect', input.aspect, 0), 1 / MOST_OBLONG, MOST_OBLONG);
        retune(world, rulesInForce(this.given, world.area, this.aspect));
        return 0;
      case 'obstacles': {
        // One that would leave no water is no obstacle, but a backdrop.
        const { width, height } = world.shore;
        const boxes = checkObstacles(input.boxes);
        world.obstacles = boxes.filter((box) => box.width < width * 0.8 || box.height < height * 0.8);
        if (world.rocks.some((rock) => isCovered(world, rock))) world.rocks = layRocks(world);
        settle(world);
        return 0;
      }
      default:
        return refuse('The type of an input', 'one that this version knows', (input as Input).type);
    }
  }
}

/** Lays changes over given rules, where `null` removes one. The result shares nothing with the caller. */
function layer(given: RuleChanges, changes: object): RuleChanges {
  const entries = Object.entries({ ...given, ...changes }).filter(([, value]) => (value ?? null) !== null);
  return Object.fromEntries(entries.map(([name, value]) => [name, isRecord(value) ? { ...value } : value]));
}
