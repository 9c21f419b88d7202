/** Cuts a gem's outline into lit facets, which the sheet paints and the poster draws as SVG. */
import { rgbOf } from '../../core/hex';
import { clamp, lerp } from '../../core/maths';
import type { Gem, Point } from './gems';

export interface Facet {
  readonly points: readonly Point[];
  /** From -1, deepest shade, through 0, the gem's own colour, to 1, nearly white. */
  readonly tone: number;
}

interface CutGem {
  readonly outline: readonly Point[];
  /** The flat centre. */
  readonly table: readonly Point[];
  readonly facets: readonly Facet[];
}

/** The direction of the light, which comes from the upper left. */
const LIGHT = Math.atan2(-0.8, -0.6);

const scaled = (ring: readonly Point[], by: number): Point[] => ring.map(([x, y]) => [x * by, y * by]);
const after = (ring: readonly Point[], i: number): Point => ring[(i + 1) % ring.length];

/** 1 where the edge from `a` to `b` faces the light, and -1 where it faces away. */
function facing(a: Point, b: Point, turn = 0): number {
  return Math.cos(Math.atan2(a[0] - b[0], b[1] - a[1]) + turn - LIGHT);
}

function band(outer: readonly Point[], inner: readonly Point[], tone: (light: number) => number): Facet[] {
  return outer.map((corner, i) => ({
    points: [corner, after(outer, i), after(inner, i), inner[i]],
    tone: tone(facing(corner, after(outer, i))),
  }));
}

/** Triangles that point in and out by turns, between an outline and a ring that faces its edges. */
function crown(outer: readonly Point[], inner: readonly Point[]): Facet[] {
  return outer.flatMap((corner, i) => {
    const next = after(outer, i);
    return [
      { points: [corner, next, inner[i]], tone: facing(corner, next) * 0.55 - 0.2 },
      {
        points: [inner[i], next, after(inner, i)],
        tone: facing(inner[i], after(inner, i), 0.3) * 0.6 + 0.16,
      },
    ];
  });
}

/** Seen through the table, the far side of the stone is lit the other way round. That makes it look clear. */
function pavilion(table: readonly Point[]): Facet[] {
  return table.map((corner, i) => ({
    points: [corner, after(table, i), [0, 0]],
    tone: -0.05 - facing(corner, after(table, i)) * 0.2 + (i % 2 === 0 ? 0.07 : -0.07),
  }));
}

export function cutGem({ outline, cut }: Gem): CutGem {
  let table: Point[];
  let bevels: Facet[];
  if (cut === 'step') {
    const shoulder = scaled(outline, 0.8);
    table = scaled(outline, 0.52);
    bevels = [
      ...band(outline, shoulder, (light) => light * 0.55 - 0.16),
      ...band(shoulder, table, (light) => light * 0.52 + 0.14),
    ];
  } else {
    table = outline.map(([x, y], i) => [
      (x + after(outline, i)[0]) * 0.31,
      (y + after(outline, i)[1]) * 0.31,
    ]);
    bevels = crown(outline, table);
  }
  const [centreX, centreY] = [0, 1].map((axis) => {
    const along = outline.map((point) => point[axis]);
    return (Math.min(...along) + Math.max(...along)) / 2;
  });
  const centred = (ring: readonly Point[]): Point[] => ring.map(([x, y]) => [x - centreX, y - centreY]);
  return {
    outline: centred(outline),
    table: centred(table),
    facets: [...bevels, ...pavilion(table)].map(({ points, tone }) => ({ points: centred(points), tone })),
  };
}

/** A `#rrggbb` colour at a facet's tone. Shade deepens the hue instead of greying it, as in a real stone. */
export function shade(colour: string, tone: number): string {
  const channels = rgbOf(colour);
  const amount = clamp(Math.abs(tone), 0, 1);
  // A pale stone needs far deeper shade before its facets show.
  const depth = 2.4 + 7 * Math.min(...channels) ** 4;
  const toned = channels.map((value) =>
    tone < 0
      ? value ** (1 + amount * depth) * (1 - amount * 0.42)
      : lerp(value ** (1 - amount * 0.5), 1, amount * 0.8),
  );
  return `#${toned
    .map((value) =>
      Math.round(value * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}
