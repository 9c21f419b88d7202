import { outlineOf } from './outline';
import { cosTurns, sinTurns } from '../../core/maths';
import { hashInteger } from '../../core/random';
import { CHIEF, type Ducks, type Lilies } from '../sim/layouts';
import type { Shore } from '../sim/shore';
import type { Point, Rock } from '../sim/types';
import type { Palette } from './theme';

/** The props of one SVG `<path>`. */
export interface PosterPath {
  readonly d: string;
  readonly fill: string;
  readonly opacity: number;
}

/** Draw as `<svg viewBox={viewBox}>` filling the box, with the paths in order. */
export interface Poster {
  readonly viewBox: string;
  readonly paths: readonly PosterPath[];
}

export interface PosterWorld {
  readonly shore: Shore;
  readonly rocks: readonly Rock[];
  readonly ducks: Ducks;
  readonly lilies: Lilies;
}

/** Keeps a server's HTML small, however full the pond is. */
const MOST_OF_A_KIND = 40;

const pair = (x: number, y: number): string => `${Math.round(x)} ${Math.round(y)}`;

function disc(x: number, y: number, radius: number): string {
  const whole = Math.ceil(radius);
  return `M${pair(x - whole, y)}a1 1 0 0 0 ${2 * whole} 0a1 1 0 0 0 ${-2 * whole} 0`;
}

/** A leaf from a point, along a vector, `girth` times as wide as it is long. */
function leaf(x: number, y: number, alongX: number, alongY: number, girth: number): string {
  const side = (way: number): string =>
    pair(x + alongX * 0.6 - alongY * girth * way, y + alongY * 0.6 + alongX * girth * way);
  return `M${pair(x, y)}Q${side(1)} ${pair(x + alongX, y + alongY)} ${side(-1)} ${pair(x, y)}`;
}

/** The pond as a few flat shapes, the same on a server and in every browser. */
export function drawPoster({ shore, rocks, ducks, lilies }: PosterWorld, palette: Palette): Poster {
  const { colours } = palette;
  const side = Math.min(shore.width, shore.height);
  const paths: PosterPath[] = [];
  const paint = (fill: string, d: string, opacity = 1): number => paths.push({ d, fill, opacity });
  const each = (count: number, shape: (i: number) => string): string =>
    Array.from({ length: Math.min(count, MOST_OF_A_KIND) }, (_, i) => shape(i)).join('');
  const contour = (offset: number): string => {
    const points = outlineOf(shore, 40, offset * side);
    const curve = ({ x, y }: Point, i: number): string => {
      const next = points[(i + 1) % points.length];
      const middle = pair((x + next.x) / 2, (y + next.y) / 2);
      return i ? `Q${pair(x, y)} ${middle}` : `M${middle}`;
    };
    return shore.natural
      ? [...points, points[0]].map(curve).join('')
      : `M${points.map(({ x, y }) => pair(x, y))}`;
  };

  // The lawn reaches far past the view box, to fill a box of any shape.
  paint(colours.grass, disc(0, 0, 20 * (shore.width + shore.height)));
  paint(colours.sand, contour(-0.022));
  paint(colours.shallows, contour(0));
  for (let step = 1; step < 9; step++) {
    paint(step < 5 ? colours.midwater : colours.deep, contour(step * 0.03), step < 5 ? step / 5 : 0.28);
  }
  const clumps = shore.natural ? outlineOf(shore, 24, -0.06 * side) : [];
  for (const [layer, fill] of [colours.leaves, colours.pad].entries()) {
    const clump = (i: number): string =>
      each(6, (blade) => {
        const chance = hashInteger(i * 16 + blade * 2 + layer) / 2 ** 32;
        const reach = side * (0.03 + (0.012 - layer * 0.005) * (hashInteger(i) % 7) * (0.6 + chance / 2));
        const turn = (blade + chance) / 6;
        return leaf(clumps[i].x, clumps[i].y, cosTurns(turn) * reach, sinTurns(turn) * reach, 0.3);
      });
    paint(fill, each(clumps.length, clump));
  }

  const rock = (shift: number, radius: number): string =>
    each(rocks.length, (i) => {
      const { x, y, size } = rocks[i];
      return disc(x + shift * size, y + shift * size, radius * size);
    });
  paint(colours.rock, rock(0, 0.48));
  paint(colours.shadow, rock(0.04, 0.52), 0.35);
  paint(colours.rock, rock(-0.06, 0.36));
  paint(
    colours.pad,
    each(lilies.count, (i) => disc(lilies.x[i], lilies.y[i], Math.min(15, side / 40))),
  );

  const ink = palette.base === 'ink';
  /** A part of each duck, or each chief, that starts `ahead` of its middle: a leaf if it has a girth. */
  const part = (ahead: number, length: number, girth = 0, chiefsOnly = false): string =>
    each(ducks.count, (i) => {
      const [alongX, alongY] = [ducks.headingX[i] * ducks.size[i], ducks.headingY[i] * ducks.size[i]];
      const [x, y] = [ducks.x[i] + alongX * ahead, ducks.y[i] + alongY * ahead];
      if (chiefsOnly && ducks.role[i] !== CHIEF) return '';
      return girth ? leaf(x, y, alongX * length, alongY * length, girth) : disc(x, y, ducks.size[i] * length);
    });
  paint(ink ? colours.foam : '#f3e4c2', part(-0.52, 0.8, 0.66) + part(0, 0.26));
  paint(ink ? colours.glow : '#f58a2b', part(0.3, 0.28, 0.5));
  paint(ink ? colours.foam : '#fffaee', part(0.25, 0.17));
  paint(ink ? colours.shadow : '#12784f', part(0.25, 0.16, 0, true));
  return { viewBox: `0 0 ${shore.width} ${shore.height}`, paths: paths.filter(({ d }) => d) };
}
