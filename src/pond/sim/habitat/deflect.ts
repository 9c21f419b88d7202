import type { Ducks } from '../ducks/layout';

/** The way out from what a duck has met, as a unit vector. Fields, since passing fractions makes garbage. */
export const surface = { normalX: 0.5, normalY: 0.5 };

/** Mirrors a duck's course in the surface. */
export function bounceOff({ courseX, courseY }: Ducks, row: number): void {
  const along = courseX[row] * surface.normalX + courseY[row] * surface.normalY;
  courseX[row] -= 2 * along * surface.normalX;
  courseY[row] -= 2 * along * surface.normalY;
}

/**
 * Lays a duck's course along the surface, on the side that it leans to. The course leans the short way round
 * a duck; the heading holds to one way along a wall, where the course would dither.
 */
export function slidePast(ducks: Ducks, row: number, lean: 'course' | 'heading'): void {
  const x = lean === 'course' ? ducks.courseX[row] : ducks.headingX[row];
  const y = lean === 'course' ? ducks.courseY[row] : ducks.headingY[row];
  const side = y * surface.normalX - x * surface.normalY < 0 ? -1 : 1;
  ducks.courseX[row] = -surface.normalY * side;
  ducks.courseY[row] = surface.normalX * side;
}
