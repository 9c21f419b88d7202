/** Koi that come from another copy of a pond. */
import type { World } from '../world';
import { settleFish, stretchFish } from './stock';

/** Puts the other's koi in place of this pond's, with the looks that they had. */
export function adoptFish(world: World, from: World): void {
  world.fish.splice(0, Infinity, ...from.fish);
  world.lastId.fish = from.lastId.fish;
  world.fishSeed = from.fishSeed ?? from.seed;
  stretchFish(world, world.shore.width / from.shore.width, world.shore.height / from.shore.height);
  settleFish(world, () => true);
}

/** Each koi that has eaten more in the other gains the difference. It stays where it is, and grows as after any meal. */
export function catchUpFish({ fish, rules }: World, other: World): void {
  for (const koi of fish) {
    const twin = other.fish.find(({ id }) => id === koi.id);
    if (!twin || twin.meals <= koi.meals) continue;
    koi.meals = twin.meals;
    koi.mass = Math.max(koi.mass, Math.min(twin.mass, rules.maxFishMass));
  }
}
