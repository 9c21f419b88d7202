/** What a frame of the pond costs on software WebGL: `npm run bench paint`. */
import { withStudio } from '../scripts/lib/studio';

const MAX_QUADS = 3;
const MAX_RAIN = 1.5;

await withStudio(async (page) => {
  const measure = (name: string, ...given: unknown[]) =>
    page.evaluate<Record<string, number>>(
      `import('/e2e/art/frame-cost.ts').then((bench) => bench.${name}(...${JSON.stringify(given)}))`,
    );

  console.log('A whole frame at 1000 × 600, against one textured quad');
  for (const [quality, rounds] of [
    ['low', 21],
    ['high', 5],
  ]) {
    const { pond, quad, ratio } = await measure('paintCost', { quality }, rounds);
    console.log(
      `  ${quality}: ${pond.toFixed(1)} ms against ${quad.toFixed(1)} ms, ${ratio.toFixed(2)} times`,
    );
    if (quality === 'low' && ratio > MAX_QUADS) {
      console.error(`  A low frame should cost at most ${MAX_QUADS} quads.`);
      process.exitCode = 1;
    }
  }

  console.log('A low frame in each weather, against a clear one');
  for (const weather of ['rain', 'snow', 'mist']) {
    const { ratio } = await measure('weatherCost', weather, 31);
    console.log(`  ${weather}: ${ratio.toFixed(2)} times`);
    if (weather === 'rain' && ratio > MAX_RAIN) {
      console.error(`  Rain should cost at most ${MAX_RAIN} times.`);
      process.exitCode = 1;
    }
  }

  console.log("Main-thread script, with three's render call");
  for (const [initialDucks, frames] of [
    [5, 401],
    [5000, 31],
  ]) {
    const rules = { initialDucks, hungerRate: 0 };
    const { first, steady, calls } = await measure('scriptCost', { rules, width: 400, height: 240 }, frames);
    console.log(
      `  ${initialDucks} ducks: ${steady.toFixed(1)} ms a frame in ${calls} draw calls; the first, with the bake, ${first.toFixed(0)} ms`,
    );
  }
});
