import { messageOf } from '../../../core/error';
import { clamp, magnitude } from '../../../core/maths';
import { TICK_SECONDS } from '../../../core/tick';
import { checkList, checkNumber, checkRecord, refuse } from '../config/check';
import { MAX_DUCK_SPEED, MAX_SIZE } from '../config/limits';
import { PondError } from '../config/pond-error';
import { describeDuck } from '../ducks/describe';
import { addDuck } from '../ducks/stock';
import { describeLilies } from '../lilies/lilies';
import { addLily } from '../lilies/stock';
import { streamOf, timeOf, type World } from '../world';
import { statsOf } from './snapshot';
import type { CustomRule, RuleDuck } from './types';

export type { CustomRule };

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
  if (twice)
    throw new PondError(`Two custom rules are named "${twice.name}".`, [], { code: 'contradiction' });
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
    throw new PondError(`The custom rule "${rule.name}" failed: ${messageOf(cause)}`, [], {
      code: 'ruleFailed',
      cause,
    });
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
