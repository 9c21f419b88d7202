import { messageOf } from '../../../core/error';
import { clamp, magnitude } from '../../../core/maths';
import { TICK_SECONDS } from '../../../core/tick';
import { checkList, checkNumber, checkRecord, refuse } from '../config/check';
import { MAX_DUCK_SPEED, MAX_SIZE } from '../config/limits';
import { PondError } from '../config/pond-error';
import { describeDuck } from '../ducks/describe';
import { forgetHold } from '../ducks/recover';
import { addDuck } from '../ducks/stock';
import { describeLilies } from '../lilies/lilies';
import { addLily } from '../lilies/stock';
import { findRow } from '../storage/find-row';
import { streamOf, timeOf, type World } from '../world';
import { statsOf } from './snapshot';
import type { CustomRule, RuleDuck, RulePond } from './types';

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

/** Runs every rule, and returns the first failure, so that the tick can finish before it is thrown. */
export function runCustomRules(world: World): PondError | undefined {
  let failure: PondError | undefined;
  if (world.doomedIds.size > 0) world.doomedIds.clear();
  for (let i = 0; i < world.customRules.length; i++) {
    const rule = world.customRules[i];
    try {
      rule.step(rulePondOf(world, rule));
    } catch (cause) {
      const message = `The custom rule "${rule.name}" failed: ${messageOf(cause)}`;
      failure ??= new PondError(message, [], { code: 'ruleFailed', cause });
    }
  }
  return failure;
}

function rulePondOf(world: World, rule: CustomRule): RulePond {
  return {
    time: timeOf(world),
    dt: TICK_SECONDS,
    rules: world.rules,
    random: () => world.random[streamOf(rule)].next(),
    stats: () => statsOf(world),
    lilies: () => describeLilies(world),
    forEachDuck(visit) {
      world.ducks.id.slice(0, world.ducks.count).forEach((id, row) => visitDuck(world, id, row, visit));
    },
    addDuck: (duck) => addDuck(world, duck),
    addLily: (at) => addLily(world, at),
  };
}

function visitDuck(world: World, id: number, firstRow: number, visit: (duck: RuleDuck) => void): void {
  const { ducks } = world;
  // A rule may lower `maxDucks` as it goes, and then rows move and ducks leave.
  const rowNow = (): number =>
    firstRow < ducks.count && ducks.id[firstRow] === id ? firstRow : findRow(ducks, id);
  if (rowNow() < 0) return;
  const duck: RuleDuck = Object.assign(describeDuck(world, rowNow()), {
    steer(dx: number, dy: number): void {
      const length = magnitude(checkNumber('dx', dx), checkNumber('dy', dy));
      const row = rowNow();
      if (length < 1e-9 || row < 0) return;
      ducks.courseX[row] = dx / length;
      ducks.courseY[row] = dy / length;
      // A duck that a rule keeps in one place is not stuck.
      forgetHold(ducks, row);
    },
    rest(): void {
      const row = rowNow();
      if (row < 0) return;
      ducks.pace[row] = 0;
      forgetHold(ducks, row);
    },
  });
  const { size: sizeBefore, speed: speedBefore } = duck;
  visit(duck);
  const size = clamp(checkNumber('duck.size', duck.size), 0, MAX_SIZE);
  const speed = clamp(checkNumber('duck.speed', duck.speed), 0, MAX_DUCK_SPEED);
  const row = rowNow();
  if (row < 0) return;
  // Only what this visit set, so as not to undo a visit within it.
  if (speed !== speedBefore) ducks.speed[row] = speed;
  if (size === sizeBefore) return;
  ducks.size[row] = size;
  if (size <= world.rules.deathSize) world.doomedIds.add(id);
}
