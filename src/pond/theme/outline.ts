import { clamp, magnitude } from '../../core/maths';
import type { Point } from '../sim/api/types';
import type { Shore } from '../sim/habitat/shore';

/** Points clockwise round the pond, `offset` px out from the bank (negative is inland). */
export function outlineOf(shore: Shore, count: number, offset = 0): Point[] {
  const { width, height } = shore;
  if (!shore.natural) {
    const [left, top, right, bottom] = [offset, offset, width - offset, height - offset];
    return [
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: bottom },
      { x: left, y: bottom },
    ];
  }
  const half = Math.min(width, height) / 2;
  return Array.from({ length: count }, (_, i) => {
    // Walk round the box, and from each stop look inward, at the pond's long axis, for the water.
    const walked = (i / count) * 2 * (width + height);
    const edgeX = clamp(walked, 0, width) - clamp(walked - width - height, 0, width);
    const edgeY = clamp(walked - width, 0, height) - clamp(walked - 2 * width - height, 0, height);
    const axisX = clamp(edgeX, half, width - half);
    const axisY = clamp(edgeY, half, height - half);
    const span = magnitude(edgeX - axisX, edgeY - axisY);
    const along = (reach: number): Point => ({
      x: axisX + ((edgeX - axisX) * reach) / span,
      y: axisY + ((edgeY - axisY) * reach) / span,
    });
    let [wet, dry] = [0, span + 2 * Math.abs(offset)];
    for (let halving = 0; halving < 12; halving++) {
      const middle = along((wet + dry) / 2);
      if (shore.distanceAt(middle.x, middle.y) > offset) wet = (wet + dry) / 2;
      else dry = (wet + dry) / 2;
    }
    return along(wet);
  });
}
