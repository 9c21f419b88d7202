// Extreme ponds beside ordinary ones, in CPU time. run.ts bundles it, so that it runs as users' code does.
import { ACTS, compareCosts, type Comparison, type Costs } from '../src/pond/sim/testing/compare-costs';
import { CHOSEN, drawExtreme, type Extreme } from '../src/pond/sim/testing/extreme-ponds';
import { figure, printTable } from './table';

const [SMALL, LARGE] = [5_000, 20_000];
const DRAWN = 40;
const WORST_SHOWN = 3;
const TARGET = 3;
/** Less than this many ms is lost in the noise, so it counts as this much. */
const NOISE = 2;

function cpuTime(act: () => unknown): number {
  const start = process.cpuUsage();
  act();
  const { user, system } = process.cpuUsage(start);
  return Math.max(NOISE, (user + system) / 1000);
}

/** The lower of two rounds, which leaves out most of the compiler's work. */
function compare(pondOf: (n: number) => Extreme, n: number): Comparison {
  const rounds = [0, 1].map(() => compareCosts(pondOf(n), n, cpuTime));
  const least = (side: keyof Comparison): Costs =>
    Object.fromEntries(
      ACTS.map((act) => [act, Math.min(...rounds.map((round) => round[side][act]))]),
    ) as Costs;
  return { extreme: least('extreme'), ordinary: least('ordinary') };
}

const total = (costs: Costs): number => ACTS.reduce((sum, act) => sum + costs[act], 0);
const ratio = ({ extreme, ordinary }: Comparison, act: keyof Costs): number => extreme[act] / ordinary[act];
const worstRatio = (costs: Comparison): number => Math.max(...ACTS.map((act) => ratio(costs, act)));

function rowFor(name: string, pondOf: (n: number) => Extreme, small = compare(pondOf, SMALL)): string[] {
  const large = compare(pondOf, LARGE);
  const cells = ACTS.map((act) =>
    act === 'add' && !pondOf(LARGE).add
      ? ''
      : `${ratio(large, act).toFixed(1)} (${figure(Math.round(large.extreme[act]))})`,
  );
  const growth = total(large.extreme) / total(small.extreme) / (LARGE / SMALL);
  return [name, ...cells, growth.toFixed(1), worstRatio(large) <= TARGET ? 'yes' : 'NO'];
}

const rows = Object.entries(CHOSEN).map(([name, pondOf]) => rowFor(name, pondOf));
const drawn = Array.from({ length: DRAWN }, (_, i) => {
  const pondOf = (n: number): Extreme => drawExtreme(i + 1, n);
  return { seed: i + 1, pondOf, costs: compare(pondOf, SMALL) };
}).sort((a, b) => worstRatio(b.costs) - worstRatio(a.costs));
const worst = drawn.slice(0, WORST_SHOWN);
rows.push(...worst.map(({ seed, pondOf, costs }) => rowFor(`Drawn at random: seed ${seed}`, pondOf, costs)));

printTable([`÷ an ordinary pond (ms), at ${figure(LARGE)}`, ...ACTS, 'growth', `≤ ${TARGET}`], rows);
printTable(
  [`${DRAWN} drawn at random, at ${figure(SMALL)}`, ...ACTS],
  [
    [
      `Ratios ≤ ${TARGET}`,
      ...ACTS.map((act) => `${drawn.filter(({ costs }) => ratio(costs, act) <= TARGET).length}`),
    ],
    [
      'The highest ratio',
      ...ACTS.map((act) => Math.max(...drawn.map(({ costs }) => ratio(costs, act))).toFixed(1)),
    ],
    ['The most ms', ...ACTS.map((act) => figure(Math.max(...drawn.map(({ costs }) => costs.extreme[act]))))],
  ],
);
for (const { pondOf } of worst) console.log(`\n${JSON.stringify(pondOf(LARGE))}`);
