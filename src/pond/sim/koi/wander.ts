import type { World } from '../world';
import { course } from './course';
import { THOUGHT_TICKS, type Koi } from './koi';

/**
 * With no food in sight, a koi swims in bursts and glides, along lazy curves. It drifts toward a haunt that
 * changes now and then, or it would lap the shore for ever.
 */
export function wander(world: World, koi: Koi): void {
  const { headingX, headingY } = koi;
  if (koi.moodTicks < THOUGHT_TICKS) changeMood(world, koi);
  koi.moodTicks -= THOUGHT_TICKS;

  const dx = koi.hauntX * world.shore.width - koi.x;
  const dy = koi.hauntY * world.shore.height - koi.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  if (distance < koi.length) changeHaunt(world, koi);
  const aside = (dy * headingX - dx * headingY) / (distance + 1);
  const pull = dx * headingX + dy * headingY > 0 ? aside : aside < 0 ? -1 : 1;
  const lean = koi.whim + pull * (koi.zeal > 0 ? 0.36 : 0.16);
  const scale = 1 / Math.sqrt(1 + lean * lean);
  course.x = (headingX - headingY * lean) * scale;
  course.y = (headingY + headingX * lean) * scale;
}

/** Whole numbers are drawn, because a fraction returned from a call would be garbage. */
function changeMood(world: World, koi: Koi): void {
  const random = world.random.fish;
  const burst = koi.zeal === 0;
  const dart = burst && random.below(12) === 0;
  const lean = (random.below(201) - 100) / 100;
  koi.zeal = dart ? 2.4 : burst ? 0.9 + random.below(60) / 100 : 0;
  koi.moodTicks = dart ? 70 : burst ? 130 + random.below(220) : 70 + random.below(150);
  // A glide lets the last curve run out.
  koi.whim = burst ? lean * (dart ? 0.8 : 0.2) : koi.whim * 0.3;
  if (burst && random.below(5) === 0) changeHaunt(world, koi);
}

export function changeHaunt({ random }: World, koi: Koi): void {
  koi.hauntX = (12 + random.fish.below(77)) / 100;
  koi.hauntY = (16 + random.fish.below(69)) / 100;
}
