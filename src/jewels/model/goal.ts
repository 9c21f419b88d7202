/** Reads a `goal`, and measures a game against it. */
import { describeUnknown, isRecord, showValue } from '../../core/options';
import { readObject } from '../../core/read-value';
import { JewelsError } from './error';
import type { Goal, GoalProgress } from './types';

/** What a game has done so far. */
export interface Tally {
  readonly score: number;
  /** By kind. */
  readonly collected: readonly number[];
  /** In layers. */
  readonly ice: { readonly melted: number; readonly total: number };
}

const PARTS = ['score', 'collect', 'clearIce'];

/** The parts that ask for something. It also takes JSON, as an attribute gives. */
export function readGoal(given: unknown, board: { kinds: number; hasIce: boolean }): Required<Goal> {
  const refuse = (message: string, code?: 'unknown' | 'contradiction'): never => {
    throw new JewelsError(message, ['goal'], { code });
  };
  const readCount = (name: string, value: unknown): number =>
    Number.isSafeInteger(value) && Number(value) >= 0
      ? Number(value)
      : refuse(`goal.${name} must be a whole number from 0, but got ${showValue(value)}.`);

  const goal = typeof given === 'string' ? readObject(given.trim() || '{}') : (given ?? {});
  if (!isRecord(goal))
    return refuse(`goal must be an object such as {"score": 3000}, but got ${showValue(given)}.`);
  const stray = Object.keys(goal).find((name) => !PARTS.includes(name));
  if (stray !== undefined) refuse(describeUnknown('goal', stray, PARTS), 'unknown');

  const [collect, clearIce] = [goal.collect ?? {}, goal.clearIce ?? false];
  if (typeof clearIce !== 'boolean')
    return refuse(`goal.clearIce must be true or false, but got ${showValue(clearIce)}.`);
  if (clearIce && !board.hasIce) refuse('goal.clearIce is set, but the board has no ice.', 'contradiction');
  if (!isRecord(collect))
    return refuse(`goal.collect must be an object such as {"0": 15}, but got ${showValue(collect)}.`);
  const counts = Object.entries(collect).map(([kind, count]): [number, number] => {
    if (!/^\d+$/.test(kind) || Number(kind) >= board.kinds) {
      const message = `goal.collect has ${showValue(kind)}, but the kinds in play are 0 to ${board.kinds - 1}.`;
      refuse(message, 'contradiction');
    }
    return [Number(kind), readCount(`collect[${kind}]`, count ?? 0)];
  });
  return {
    score: readCount('score', goal.score ?? 0),
    collect: Object.fromEntries(counts.filter(([, count]) => count > 0)),
    clearIce,
  };
}

export function measureGoal(goal: Required<Goal>, { score, collected, ice }: Tally): GoalProgress[] {
  const parts: GoalProgress[] = Object.entries(goal.collect).map(([kind, needed]) => {
    const imageIndex = Number(kind);
    return { type: 'collect', imageIndex, needed, left: Math.max(0, needed - (collected[imageIndex] ?? 0)) };
  });
  if (goal.clearIce) parts.push({ type: 'ice', needed: ice.total, left: ice.total - ice.melted });
  if (goal.score > 0)
    parts.push({ type: 'score', needed: goal.score, left: Math.max(0, goal.score - score) });
  return parts;
}
