import type { World } from '../world';
import type { Course } from './course';
import type { Koi, Pellet } from './koi';

/** The course for the pellet nearest a koi's mouth, if it sees one. */
export function seekFood({ food, rules }: World, koi: Koi): Course | undefined {
  const { headingX, headingY, length } = koi;
  let nearest = rules.fishSightRadius * rules.fishSightRadius;
  let pellet: Pellet | undefined;
  for (let i = 0; i < food.length; i++) {
    const dx = food[i].x - koi.x - koi.dotX[0];
    const dy = food[i].y - koi.y - koi.dotY[0];
    if (dx * dx + dy * dy >= nearest) continue;
    nearest = dx * dx + dy * dy;
    pellet = food[i];
  }
  koi.foodDistance = 0;
  if (!pellet || koi.fasting > 0) return undefined;

  const dx = pellet.x - koi.x;
  const dy = pellet.y - koi.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  // No turn brings the mouth to a pellet at its own flank, so it swims clear and comes round.
  const ahead = (dx * headingX + dy * headingY) / length;
  const aside = Math.abs(dy * headingX - dx * headingY) / length - 0.15;
  const atFlank = ahead * ahead + aside * aside < 0.1;
  koi.foodDistance = atFlank ? length : distance;
  return atFlank ? { x: headingX, y: headingY } : { x: dx / distance, y: dy / distance };
}
