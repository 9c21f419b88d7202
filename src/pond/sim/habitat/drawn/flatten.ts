/** Curves as points, by arithmetic that is the same in every engine. A library's own would use `Math.sin`. */
import { cosTurns, lerp, magnitude, sinTurns } from '../../../../core/maths';
import type { Point } from '../../api/types';

const STEPS = 16;
/** An arc is halved this many times. */
const HALVINGS = 5;

/** A Bézier curve of any degree, without its first point. */
export function flattenCurve(controls: readonly Point[]): Point[] {
  return Array.from({ length: STEPS }, (_, step) => {
    const share = (step + 1) / STEPS;
    let points = controls;
    while (points.length > 1) {
      const outer = points;
      points = outer
        .slice(1)
        .map((to, i) => ({ x: lerp(outer[i].x, to.x, share), y: lerp(outer[i].y, to.y, share) }));
    }
    return points[0];
  });
}

/** An arc, given by the seven numbers of SVG's `A`, without its first point. */
export function flattenArc(from: Point, [rx, ry, degrees, large, sweep, x, y]: readonly number[]): Point[] {
  const [cos, sin] = [cosTurns(degrees / 360), sinTurns(degrees / 360)];
  const [halfX, halfY] = [(x - from.x) / 2, (y - from.y) / 2];
  // Work where the ellipse is a unit circle, and the chord's middle is the origin.
  const chordX = (halfX * cos + halfY * sin) / Math.abs(rx);
  const chordY = (halfY * cos - halfX * sin) / Math.abs(ry);
  const chord = magnitude(chordX, chordY);
  if (!(chord > 1e-9 && chord < Infinity)) return [{ x, y }];
  // Radii that cannot span the chord grow until they do.
  const growth = Math.max(1, chord);
  const end = { x: chordX / growth, y: chordY / growth };
  const way = sweep ? 1 : -1;
  const offset = ((large ? -way : way) * Math.sqrt(Math.max(0, 1 - chord * chord))) / chord;
  const centre = { x: -chordY * offset, y: chordX * offset };
  const halve = (a: Point, b: Point, times: number): Point[] => {
    if (times === 0) return [b];
    const scale = way / magnitude(b.x - a.x, b.y - a.y);
    const middle = { x: centre.x + (b.y - a.y) * scale, y: centre.y - (b.x - a.x) * scale };
    return [...halve(a, middle, times - 1), ...halve(middle, b, times - 1)];
  };
  const points = halve({ x: -end.x, y: -end.y }, end, HALVINGS).map((point) => {
    const [along, across] = [point.x * Math.abs(rx) * growth, point.y * Math.abs(ry) * growth];
    return { x: from.x + halfX + along * cos - across * sin, y: from.y + halfY + along * sin + across * cos };
  });
  return [...points.slice(0, -1), { x, y }];
}
