import type { Rules } from '../config/rules.generated';
import type { Shore } from '../habitat/shore';

const SAMPLES = 64;
/** For each shore, the x of evenly spread points of its water, rising. */
const waters = new WeakMap<Shore, number[]>();

/** The reeds stand in all the water to the left of this. */
export function refugeEdge({ shore, rules }: { shore: Shore; rules: Pick<Rules, 'refugeShare'> }): number {
  if (rules.refugeShare === 0) return 0;
  if (!waters.has(shore)) waters.set(shore, sampleWater(shore));
  const water = waters.get(shore)!;
  return water[Math.floor(water.length * rules.refugeShare)] ?? shore.width;
}

function sampleWater(shore: Shore): number[] {
  const water: number[] = [];
  for (let i = 0.5; i < SAMPLES * SAMPLES; i++) {
    const x = (shore.width * i) / (SAMPLES * SAMPLES);
    if (shore.distanceAt(x, (shore.height * (i % SAMPLES)) / SAMPLES) > 0) water.push(x);
  }
  return water;
}
