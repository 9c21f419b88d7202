import { clamp, magnitude } from '../../../core/maths';
import { TICK_SECONDS } from '../../../core/tick';
import { checkList, checkNumber, checkRecord, refuse } from '../config/check';
import { MAX_DUCK_SPEED, MAX_SIZE } from '../config/limits';
import { PondError } from '../config/pond-error';
import type { Rules } from '../config/rules.generated';
import { streamOf, timeOf, type World } from '../world';
import { addDuck, addLily } from './add';
import { describeDuck, describeLilies, statsOf } from './snapshot';
import type { Duck, NewDuck, Point, PondStats, Thing } from './types';

/** A duck that a custom rule may change. It is good for the one call only. */
export interface RuleDuck extends Omit<Duck, 'size' | 'speed' | 'follows'> {
  /** Diameter in px. At `deathSize` or less the duck dies in this tick. */
  size: number;
  /** Its own heritable speed in px/s. */
  speed: number;
  /** Turns it toward this direction, at a duck's usual rate. */
  steer(dx: number, dy: number): void;
  /** Keeps it from swimming in this tick. */
  rest(): void;
}

/** The pond as a custom rule sees it. */
export interface RulePond {
  /** Pond time in seconds, and the length of a tick. */
  readonly time: number;
  readonly dt: number;
  readonly rules: Readonly<Rules>;
  /** From 0 up to 1, from a stream that is this rule's own and is saved with the pond. */
  random(): number;
  stats(): PondStats;
  lilies(): readonly Thing[];
  /** Visits each duck in order of id. */
  forEachDuck(visit: (duck: RuleDuck) => void): void;
  addDuck(duck: NewDuck): number;
  addLily(at: Point): number;
}

export interface CustomRule {
  /** Saves and links name the rules that they need. */
  readonly name: string;
  /** Runs once a tick. To replay exactly, keep no state outside the pond and use only `pond.random()`. */
  readonly step: (pond: RulePond) => void;
}

/** Makes a rule of your own, for `customRules`. */
export function defineRule(rule: CustomRule): CustomRule {
  const { name, step } = checkRecord('A custom rule', rule);
  if (typeof name !== 'string' || name.trim() === '') refuse('The name of a custom rule', 'some text', name);
  if (typeof step !== 'function') refuse(`The step of "${name}"`, 'a function', step);
  return Object.freeze({ name, step: rule.step });
}

export function checkCustomRules(rules: unknown = []): CustomRule[] {
  const checked = (checkList('customRules', rules, 100) as CustomRule[]).map(defineRule);
  const twice = checked.find((rule, i) => checked.findIndex(({ name }) => name === rule.name) < i);
  if (twice) throw new PondError(`Two custom rules are named "${twice.name}".`);
  return checked;
}

export function runCustomRules(world: World): void {
  for (let i = 0; i < world.customRules.length; i++) run(world, world.customRules[i]);
}

function run(world: World, rule: CustomRule): void {
  try {
    rule.step({
      time: timeOf(world),
      dt: TICK_SECONDS,
      rules: world.rules,
      random: () => world.random[streamOf(rule)].next(),
      stats: () => statsOf(world),
      lilies: () => describeLilies(world),
      forEachDuck(visit) {
        for (let row = 0, count = world.ducks.count; row < count; row++) visitDuck(world, row, visit);
      },
      addDuck: (duck) => addDuck(world, duck),
      addLily: (at) => addLily(world, at),
    });
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new PondError(`The custom rule "${rule.name}" failed: ${reason}`, [], { cause });
  }
}

function visitDuck(world: World, row: number, visit: (duck: RuleDuck) => void): void {
  const { ducks } = world;
  const duck: RuleDuck = Object.assign(describeDuck(world, row), {
    steer(dx: number, dy: number): void {
      const length = magnitude(checkNumber('dx', dx), checkNumber('dy', dy));
      if (length < 1e-9) return;
      ducks.courseX[row] = dx / length;
      ducks.courseY[row] = dy / length;
    },
    rest(): void {
      ducks.pace[row] = 0;
    },
  });
  visit(duck);
  ducks.size[row] = clamp(checkNumber('duck.size', duck.size), 0, MAX_SIZE);
  ducks.speed[row] = clamp(checkNumber('duck.speed', duck.speed), 0, MAX_DUCK_SPEED);
}
