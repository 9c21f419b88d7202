// What an extreme pond costs, beside an ordinary pond that holds as much.
import { createPond, loadPond, type Pond, type PondOptions } from '..';
import { Random } from '../../../core/random';
import { engineOf } from '../api/pond';
import { MAX_ROCKS } from '../config/limits';
import type { Obstacle } from '../habitat/terrain';
import type { Extreme } from './extreme-ponds';

export const ACTS = ['create', 'add', 'step', 'change', 'load'] as const;
/** `add` is for all the calls, `step` for all the ticks, and `change` is a new shore. */
export type Costs = Record<(typeof ACTS)[number], number>;
export type Comparison = Record<'extreme' | 'ordinary', Costs>;
/** Does something, and says what it cost. */
export type Meter = (act: () => unknown) => number;

/** Long enough for each chief to plan once. */
const TICKS = 16;
const ADDERS = ['addDuck', 'addLily', 'addRock', 'addFish'];

export function compareCosts(extreme: Extreme, n: number, meter: Meter): Comparison {
  const { costs, most, calls } = measure(extreme, meter, (pond) => callsFor(extreme, pond, n));
  const [initialDucks, initialLilies, rockCount, fishCount] = most.map((count, kind) =>
    Math.max(0, count - (ADDERS[kind] === extreme.add ? calls : 0)),
  );
  const rules = { ...roomFor(most), initialDucks, initialLilies, rockCount, fishCount };
  return { extreme: costs, ordinary: measure({ rules, add: extreme.add }, meter, () => calls).costs };
}

/** `most` is the most ducks, lilies, rocks and koi that the pond held. */
function measure(
  extreme: Extreme,
  meter: Meter,
  countCalls: (pond: Pond) => number,
): { costs: Costs; most: number[]; calls: number } {
  let pond!: Pond;
  let most = [0, 0, 0, 0];
  const cost: Meter = (act) => {
    const spent = meter(act);
    const { ducks, lilies, rocks, fish } = engineOf(pond).world;
    most = [ducks.count, lilies.count, rocks.length, fish.length].map((count, i) => Math.max(count, most[i]));
    return spent;
  };
  const create = cost(() => {
    pond = createPond(extreme.rules);
    if (extreme.obstacles) engineOf(pond).setObstacles(obstaclesFor(pond, extreme.obstacles));
  });
  const calls = countCalls(pond);
  const add = cost(() => addThings(pond, extreme, calls));
  const step = cost(() => pond.step()) + cost(() => pond.step(TICKS - 1));
  const shore = pond.rules.shore === 'natural' ? 'rectangle' : 'natural';
  const change = cost(() => pond.setRules({ ...extreme.change, shore }));
  const saved = pond.save();
  return { costs: { create, add, step, change, load: cost(() => loadPond(saved)) }, most, calls };
}

function callsFor({ add }: Extreme, { rules }: Pond, n: number): number {
  if (add !== 'addRock') return add ? n : 0;
  // Each new rock is a change to the whole pond, so a full one gets only a few.
  const isFull = rules.initialDucks + rules.initialLilies > n / 10;
  return Math.min(isFull ? 3 : n / 10, MAX_ROCKS - rules.rockCount);
}

function roomFor([ducks, lilies, rocks, fish]: number[]): PondOptions {
  const side = Math.round(Math.sqrt(600_000 + (ducks + lilies / 2 + fish) * 120 * 120 + rocks * 300 * 300));
  return { pondWidth: side, pondHeight: side };
}

function addThings(pond: Pond, { add, heaped }: Extreme, count: number): void {
  const random = new Random(1, 'places');
  const { pondWidth, pondHeight } = pond.rules;
  const share = (): number => (heaped ? 0.4 : random.next());
  for (let i = 0; add && i < count; i++) pond[add]({ x: share() * pondWidth, y: share() * pondHeight });
}

function obstaclesFor({ rules: { pondWidth, pondHeight } }: Pond, count: number): Obstacle[] {
  const random = new Random(1, 'obstacles');
  return Array.from({ length: count }, () => ({
    x: random.next() * pondWidth,
    y: random.next() * pondHeight,
    width: pondWidth / 12,
    height: pondHeight / 30,
  }));
}
