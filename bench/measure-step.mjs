// One measurement in a fresh process: node measure-step.mjs <peer or pond> <ducks>. Prints JSON.
import { makeWorld } from './peers/workload.mjs';
import { ponds } from './ponds.mjs';

const [name, count] = process.argv.slice(2);
const n = Number(count);
const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

async function create() {
  if (!(name in ponds)) return (await import(`./peers/${name}.mjs`)).create(makeWorld(n));
  const { createPond } = await import('./.cache/sim.js');
  const pond = createPond(ponds[name](n));
  // Past the first meals, the first crowning and the first hunger.
  pond.step(300);
  return { step: () => pond.step(), ducks: () => pond.stats().ducks };
}

const sim = await create();
const batch = Math.ceil(10_000 / n);

function ticksPerSecond(seconds) {
  const start = cpuSeconds();
  let ticks = 0;
  while (cpuSeconds() - start < seconds || ticks < 2) {
    for (let i = 0; i < batch; i++) sim.step();
    ticks += batch;
  }
  return ticks / (cpuSeconds() - start);
}

ticksPerSecond(0.6);
const ticks = ticksPerSecond(1.2);
console.log(JSON.stringify({ ticks, rate: ticks * (sim.ducks?.() ?? n) }));
