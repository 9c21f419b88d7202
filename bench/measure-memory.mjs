// Run with --expose-gc: node measure-memory.mjs <size | growth | garbage pond ducks>. Prints JSON.
import { getHeapSpaceStatistics } from 'node:v8';
import { createPond } from './.cache/sim.js';
import { ponds } from './ponds.mjs';

const [what, name, count] = process.argv.slice(2);
const HOUR = 360_000;

/** Live bytes, less compiled code, which is the engine's affair. */
async function liveBytes() {
  for (let i = 0; i < 3; i++) await new Promise((resolve) => setTimeout(resolve, 20, globalThis.gc()));
  const spaces = getHeapSpaceStatistics().filter((space) => !space.space_name.startsWith('code'));
  return spaces.reduce((sum, space) => sum + space.space_used_size, process.memoryUsage().arrayBuffers);
}

const measures = {
  /** Bytes a duck, with its half a lily, its share of the grids and its place in a line. */
  async size() {
    const before = await liveBytes();
    const pond = createPond(ponds.defaults(100_000));
    pond.step(300);
    return ((await liveBytes()) - before) / pond.stats().ducks;
  },

  /** The default pond's heap, each hour for ten hours after the first. Recompiling makes it wander. */
  async growth() {
    const pond = createPond();
    const hourly = [];
    for (let hour = 0; hour <= 11; hour++) {
      if (hour > 0) hourly.push(await liveBytes());
      pond.step(HOUR);
    }
    return hourly;
  },

  /** Bytes allocated a tick. The young space is large enough that nothing is collected meanwhile. */
  async garbage() {
    const pond = createPond(ponds[name](Number(count)));
    const ticks = 1000;
    const young = () =>
      getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_used_size;
    // Until the engine has optimised a function, it boxes every fraction in it.
    pond.step(200_000);
    const windows = Array.from({ length: 5 }, () => {
      globalThis.gc();
      const before = young();
      pond.step(ticks);
      return (young() - before) / ticks;
    });
    return windows.sort((a, b) => a - b)[2];
  },
};

console.log(JSON.stringify({ bytes: await measures[what]() }));
