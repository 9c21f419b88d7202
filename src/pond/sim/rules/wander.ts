import { course } from '../fish/course';
import { THOUGHT_TICKS, type Koi } from '../fish/koi';
import type { World } from '../world';

/** With no food in sight, a koi swims in bursts and glides, along lazy curves. */
export function wander(world: World, koi: Koi): void {
  const { headingX, headingY } = koi;
  if (koi.moodTicks < THOUGHT_TICKS) changeMood(world, koi);
  koi.moodTicks -= THOUGHT_TICKS;

  const lean = koi.whim;
  const scale = 1 / Math.sqrt(1 + lean * lean);
  course.x = (headingX - headingY * lean) * scale;
  course.y = (headingY + headingX * lean) * scale;
}

/** Whole numbers are drawn, because a fraction returned from a call would be garbage. */
function changeMood({ random: { fish: random } }: World, koi: Koi): void {
  const burst = koi.zeal === 0;
  const dart = burst && random.below(9) === 0;
  const lean = (random.below(201) - 100) / 100;
  koi.zeal = dart ? 2.6 : burst ? 1 + random.below(60) / 100 : 0;
  koi.moodTicks = dart ? 70 : burst ? 130 + random.below(220) : 70 + random.below(150);
  // Mostly slight, now and then a real change of mind; a glide lets the last curve run out.
  koi.whim = burst ? lean * (0.1 + lean * lean * (dart ? 0.9 : 0.3)) : koi.whim * 0.3;
}
