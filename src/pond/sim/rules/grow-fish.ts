import type { Koi } from '../fish/koi';
import type { World } from '../world';

/** The length that a koi's mass calls for. In a small pond it stays short enough to turn round. */
export function lengthFor({ shore }: World, { mass, build }: Koi): number {
  return Math.min(10 * Math.sqrt(mass) * build, 0.4 * Math.min(shore.width, shore.height));
}

/** A koi that has gained mass lengthens over the next moments, where it has room. */
export function growFish(world: World): void {
  const { fish } = world;
  for (let i = 0; i < fish.length; i++) {
    if (fish[i].bumps > 0) continue;
    fish[i].length = Math.min(fish[i].length * 1.0015, lengthFor(world, fish[i]));
  }
}
