import { execFileSync } from 'node:child_process';
import { TARGET_HEAD, atLeast, atMost, figure, median, printTable } from './table';

const SIZES = [10_000, 100_000];
const ROUNDS = 3;
const PEERS = { yuka: 'Yuka', agentscript: 'AgentScript', flocc: 'Flocc' };
const OURS = {
  peers: 'the peers’ workload',
  defaults: 'every default rule',
  foraging: 'every default rule, nobody following',
  line: 'one long line',
  full: 'a pond that is too full',
};
const LABELS = {
  grid: 'Bare typed-array loop',
  ...Object.fromEntries(Object.entries(OURS).map(([name, label]) => [name, `duck-pond: ${label}`])),
  kdbush: 'A loop over kdbush',
  ...PEERS,
};

function inFreshProcess(...words: (string | number)[]): Record<string, number> {
  return JSON.parse(
    execFileSync(process.execPath, words.map(String), { cwd: import.meta.dirname, encoding: 'utf8' }),
  );
}

export function benchStep(): void {
  // Round by round rather than library by library, so that a noisy minute falls on all alike.
  const samples: Record<string, number[]> = {};
  const note = (key: string, value: number) => (samples[key] ??= []).push(value);
  for (let round = 0; round < ROUNDS; round++) {
    for (const size of SIZES) {
      for (const name in LABELS) note(name + size, inFreshProcess('measure-step.mjs', name, size).rate);
    }
    note('real time', inFreshProcess('measure-step.mjs', 'untouched', 5).ticks / 100);
  }
  const rate = (name: string, size: number) => median(samples[name + size]);
  printTable(
    ['Thousand duck-steps a CPU second', ...SIZES.map((size) => `${figure(size)} ducks`)],
    Object.entries(LABELS).map(([name, label]) => [
      label,
      ...SIZES.map((size) => figure(rate(name, size) / 1000)),
    ]),
  );

  const rows = SIZES.flatMap((size) => {
    const fastestPeer = Math.max(...Object.keys(PEERS).map((name) => rate(name, size)));
    const slowestDefault = Math.min(rate('defaults', size), rate('foraging', size));
    return [
      atLeast(`Peers’ workload ÷ fastest peer, ${figure(size)}`, rate('peers', size) / fastestPeer, 25),
      atLeast(
        `Peers’ workload ÷ bare loop, ${figure(size)}`,
        rate('peers', size) / rate('grid', size),
        1 / 3,
      ),
      atLeast(`Every default rule ÷ fastest peer, ${figure(size)}`, slowestDefault / fastestPeer, 5),
    ];
  });
  for (const [name, label] of Object.entries(OURS)) {
    rows.push(
      atMost(`Cost a duck, 100,000 ÷ 10,000: ${label}`, rate(name, SIZES[0]) / rate(name, SIZES[1]), 2),
    );
  }
  for (const name of ['line', 'full'] as const) {
    const [cost, usual] = [1 / rate(name, SIZES[1]), 1 / rate('defaults', SIZES[0])];
    rows.push(atMost(`Cost a duck, ${OURS[name]} of 100,000 ÷ default rules at 10,000`, cost / usual, 2));
  }
  rows.push(atLeast('The default pond with koi, times real time', median(samples['real time']), 1000));
  printTable(TARGET_HEAD, rows);
}

export function benchMemory(): void {
  const flags = ['--expose-gc', '--min-semi-space-size=256', '--max-semi-space-size=256'];
  const bytes = (...words: (string | number)[]) =>
    inFreshProcess(...flags, 'measure-memory.mjs', ...words).bytes;
  printTable(
    ['Memory', 'Bytes'],
    [
      ['A duck', figure(bytes('size'))],
      ['Garbage a tick, a line of 100 ducks with koi', figure(bytes('garbage', 'line', 100))],
      ['Garbage a tick, the default pond with all its events', figure(bytes('garbage', 'untouched', 5))],
    ],
  );
  const hourly = bytes('growth') as unknown as number[];
  console.log(
    `\nHeap in kB, hour by hour for 10 pond hours: ${hourly.map((size) => figure(size / 1000)).join('  ')}`,
  );
}
