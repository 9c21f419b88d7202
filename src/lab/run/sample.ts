import { TICKS_PER_SECOND } from '../../core/tick';
import { measureNames, takeMeasures, type Measured } from '../../pond/sim/api/measures';
import { statsOf } from '../../pond/sim/api/snapshot';
import { DEATH_CAUSES } from '../../pond/sim/storage/events';
import type { World } from '../../pond/sim/world';

export const USUAL_COUNTS = ['ducks', 'lilies', 'fish', 'chiefs', 'births', 'deaths', 'meals'] as const;
/** Most runs have none of these, and then do not show them. */
const ECOLOGY_COUNTS = ['pike', 'darkDucks', ...DEATH_CAUSES] as const;
/** A new one needs a step in `share/migrations.ts`, which gives it a column in files. */
export const COUNTS = [...USUAL_COUNTS, ...ECOLOGY_COUNTS] as const;
/** Means over the ducks, and so null when there are none. */
export const MEANS = ['size', 'speed'] as const;

export type Reading = Record<(typeof COUNTS)[number], number> & Record<(typeof MEANS)[number], number | null>;

export interface Sample {
  readonly tick: number;
  /** One for each pond. */
  readonly readings: readonly Reading[];
  /** One for each pond, where a custom rule has measures. */
  readonly measured?: readonly Measured[];
}

export type Measure = keyof Reading | 'mealRate' | 'darkPercent';

export const MAX_SAMPLES = 4000;
const MINUTE = 60 * TICKS_PER_SECOND;

/** @param onError Is told of a custom rule's measure that throws. */
export function takeSample(worlds: readonly World[], onError: (error: Error) => void): Sample {
  const [{ tick, customRules }] = worlds;
  const readings = worlds.map(read);
  if (measureNames(customRules).length === 0) return { tick, readings };
  return { tick, readings, measured: worlds.map((world) => takeMeasures(world, onError)) };
}

function read(world: World): Reading {
  const { time, ...counts } = statsOf(world);
  const { count } = world.ducks;
  const mean = (column: Float64Array): number | null =>
    count ? column.subarray(0, count).reduce((sum, value) => sum + value, 0) / count : null;
  return { ...counts, size: mean(world.ducks.size), speed: mean(world.ducks.speed) };
}

/** One measure of one pond, at each sample. */
export function seriesOf(samples: readonly Sample[], pond: number, measure: Measure): (number | null)[] {
  if (measure === 'mealRate') return mealRates(samples, pond);
  return samples.map(({ readings }) =>
    measure === 'darkPercent' ? darkPercentOf(readings[pond]) : readings[pond][measure],
  );
}

function darkPercentOf({ darkDucks, ducks }: Reading): number | null {
  return ducks ? (100 * darkDucks) / ducks : null;
}

/** Those of `ECOLOGY_COUNTS` that these readings have any of. Causes of death matter only where there are several. */
export function ecologyCountsIn(readings: readonly Reading[]): (typeof ECOLOGY_COUNTS)[number][] {
  const isVaried = readings.some(({ deaths, starved }) => deaths > starved);
  return ECOLOGY_COUNTS.filter((name) =>
    name === 'starved' ? isVaried : readings.some((one) => one[name] > 0),
  );
}

/** Meals a duck a minute, over the minute before each sample. It comes from totals, so thinning loses no meal. */
function mealRates(samples: readonly Sample[], pond: number): (number | null)[] {
  const duckTicks = [0];
  let from = 0;
  return samples.map(({ tick, readings }, index) => {
    if (index === 0) return null;
    const before = samples[index - 1];
    const ducks = (before.readings[pond].ducks + readings[pond].ducks) / 2;
    duckTicks[index] = duckTicks[index - 1] + ducks * (tick - before.tick);
    while (samples[from + 1].tick <= tick - MINUTE) from++;
    const duckMinutes = (duckTicks[index] - duckTicks[from]) / MINUTE;
    return duckMinutes ? (readings[pond].meals - samples[from].readings[pond].meals) / duckMinutes : null;
  });
}

const RECENT_SAMPLES = 20;

/** The caps that have held a pond down for at least half of the last few samples. */
export function bindingCaps(world: World, samples: readonly Sample[], pond: number): ('ducks' | 'lilies')[] {
  const { rules } = world;
  const end = samples.findLastIndex((sample) => sample.tick <= world.tick) + 1;
  const recent = samples.slice(Math.max(0, end - RECENT_SAMPLES), end);
  const holds = (kind: 'ducks' | 'lilies', cap: number): boolean =>
    cap > 0 &&
    recent.filter(({ readings }) => readings[pond][kind] >= cap).length >= Math.max(3, recent.length / 2);
  const caps: ('ducks' | 'lilies')[] = [];
  if (rules.birthInterval + rules.splitSize > 0 && holds('ducks', rules.maxDucks)) caps.push('ducks');
  // Logistic growth stops there by itself. A timer is cut short, which matters if ducks can go hungry.
  if (rules.lilyInterval > 0 && rules.hungerRate > 0 && holds('lilies', rules.maxLilies)) caps.push('lilies');
  return caps;
}
