import { cosTurns, sinTurns } from '../../../core/maths';
import type { World } from '../world';
import type { Koi } from './koi';

/** The way that a koi wants to go, as a unit vector. */
export interface Course {
  readonly x: number;
  readonly y: number;
}

/** Turns a course to its right, by the angle whose tangent is `lean`. */
export function veer(x: number, y: number, lean: number): Course {
  const scale = 1 / Math.sqrt(1 + lean * lean);
  return { x: (x - y * lean) * scale, y: (y + x * lean) * scale };
}

const WAYS = 24;
const STRIDES = 4;
/** Turns from the course, least first, left and right by turns. */
const turnOf = (way: number): number => (Math.ceil(way / 2) * (way % 2 ? 1 : -1)) / WAYS;
const COSINES = Float64Array.from({ length: WAYS }, (_, way) => cosTurns(turnOf(way)));
const SINES = Float64Array.from({ length: WAYS }, (_, way) => sinTurns(turnOf(way)));

/** Where the course runs into the shore or a rock, swings it to the nearest way that is open. */
export function findOpenWay({ terrain }: World, koi: Koi, wish: Course): Course {
  const { length, headingX, headingY, foodDistance } = koi;
  const goal = foodDistance || 1e9;
  const sight = Math.min(goal, 1.1 * length + 0.7 * Math.sqrt(koi.vx * koi.vx + koi.vy * koi.vy));
  const berth = 0.3 * length;
  const { x: wishX, y: wishY } = wish;
  let best = -1e9;
  let course = wish;
  for (let way = 0; way < WAYS; way++) {
    const x = wishX * COSINES[way] - wishY * SINES[way];
    const y = wishY * COSINES[way] + wishX * SINES[way];
    // Favouring the way that it already faces keeps it from dithering before a wide obstacle.
    let worth = COSINES[way] + 0.8 * (x * headingX + y * headingY);
    let blocked = 0;
    for (let stride = STRIDES; stride > 0 && worth > best; stride--) {
      const along = (sight * stride) / STRIDES;
      const { distance } = terrain.probe(koi.x + x * along, koi.y + y * along, berth);
      // Food may lie right against the bank, so the berth narrows toward it.
      const short = Math.min(berth, (goal - along) / 4) - distance;
      if (short <= 0) continue;
      blocked++;
      worth -= 3 * Math.min(1.5, short / berth);
    }
    if (way === 0 && blocked === 0) break;
    if (worth <= best) continue;
    best = worth;
    course = { x, y };
  }
  return course;
}
