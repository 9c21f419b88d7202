import type { Ducks } from './layout';

/** Mirrors a course in a surface, whose normal points away from it. */
export function bounceOff(
  { courseX, courseY }: Pick<Ducks, 'courseX' | 'courseY'>,
  row: number,
  normalX: number,
  normalY: number,
): void {
  const along = courseX[row] * normalX + courseY[row] * normalY;
  courseX[row] -= 2 * along * normalX;
  courseY[row] -= 2 * along * normalY;
}

/**
 * Lays a duck's course along a surface, on the side that it leans to. The course leans the short way round
 * a duck; the heading holds to one way along a wall, where the course would dither.
 */
export function slidePast(
  ducks: Ducks,
  row: number,
  normalX: number,
  normalY: number,
  lean: 'course' | 'heading',
): void {
  const x = lean === 'course' ? ducks.courseX[row] : ducks.headingX[row];
  const y = lean === 'course' ? ducks.courseY[row] : ducks.headingY[row];
  const side = y * normalX - x * normalY < 0 ? -1 : 1;
  ducks.courseX[row] = -normalY * side;
  ducks.courseY[row] = normalX * side;
}
