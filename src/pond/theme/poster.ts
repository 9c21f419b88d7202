import { cosTurns, sinTurns } from '../../core/maths';
import { hashInteger } from '../../core/random';
import type { Point, Rock } from '../sim/api/types';
import { CHIEF, type Ducks } from '../sim/ducks/layout';
import type { Shore } from '../sim/habitat/shore';
import type { Lilies } from '../sim/lilies/layout';
import { outlineOf } from './outline';
import { COLOUR_NAMES, type Palette } from './theme';

/** One SVG `<path>`. */
export interface PosterPath {
  readonly d: string;
  readonly fill: string;
  /** For the path to inherit, should a variable in `fill` hold no colour. */
  readonly fallback?: string;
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
  readonly fish: readonly (Point & { headingX: number; headingY: number; length: number })[];
  readonly rules: { readonly lilySize: number };
}

/** Keeps a server's HTML small, however full the pond is. */
const MAX_OF_A_KIND = 40;
/** In a browser, where the poster may be all that a student has to count. */
const MAX_OF_A_KIND_LIVE = 400;

const pair = (x: number, y: number): string => `${Math.round(x)} ${Math.round(y)}`;

function disc(x: number, y: number, radius: number): string {
  const whole = Math.ceil(radius);
  return `M${pair(x - whole, y)}a1 1 0 0 0 ${2 * whole} 0a1 1 0 0 0 ${-2 * whole} 0`;
}

/** A leaf along a vector and back, `girth` times as wide as it is long. Relative steps keep the HTML short. */
function blade(alongX: number, alongY: number, girth: number): string {
  const [tipX, tipY] = [Math.round(alongX), Math.round(alongY)];
  const out = pair(alongX * 0.6 - alongY * girth, alongY * 0.6 + alongX * girth);
  const back = pair(-alongX * 0.4 + alongY * girth, -alongY * 0.4 - alongX * girth);
  return `q${out} ${pair(tipX, tipY)} ${back} ${pair(-tipX, -tipY)}`.replaceAll(' -', '-');
}

function leaf(x: number, y: number, alongX: number, alongY: number, girth: number): string {
  return `M${pair(x, y)}${blade(alongX, alongY, girth)}`;
}

/** The pond as a few flat shapes, the same on a server and in every browser. */
export function drawPoster(world: PosterWorld, palette: Palette, isLive = false): Poster {
  const maxOfAKind = isLive ? MAX_OF_A_KIND_LIVE : MAX_OF_A_KIND;
  const { shore, rocks, ducks, lilies, fish } = world;
  const ink = palette.base === 'ink';
  const { colours } = palette;
  const side = Math.min(shore.width, shore.height);
  const paths: PosterPath[] = [];
  const fallbacks = new Map(COLOUR_NAMES.map((name) => [colours[name], palette.defaults[name]]));
  const paint = (fill: string, d: string, opacity = 1): number =>
    paths.push({ d, fill, fallback: fallbacks.get(fill), opacity });
  const each = (count: number, shape: (i: number) => string): string =>
    Array.from({ length: Math.min(count, maxOfAKind) }, (_, i) => shape(i)).join('');
  const contour = (offset: number): string => {
    // The faint contours of depth need fewer points than the shoreline.
    const points = outlineOf(shore, offset > 0 && shore.natural ? 16 : 40, offset * side);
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
  if (shore.natural) paint(colours.sand, contour(-0.02));
  paint(colours.shallows, contour(0));
  for (let step = 1; step < 12; step++) {
    const [fill, opacity] = step < 6 ? [colours.midwater, 0.12 + step * 0.1] : [colours.deep, 0.22];
    paint(fill, contour(step * (shore.natural ? 0.025 : 0.02)), opacity);
  }
  /** Rosettes round the bank, `inland` from the water. Both lengths are shares of the pond's side. */
  const plant = (fill: string, inland: number, size: number, girth: number, opacity?: number): void => {
    const spots = outlineOf(shore, 29, -inland * side);
    const rosette = (i: number): string =>
      `M${pair(spots[i].x, spots[i].y)}` +
      each(7, (nth) => {
        const chance = hashInteger(i * 16 + nth + girth * 900) / 2 ** 32;
        const reach = side * size * (2 + (hashInteger(i + inland * 900) % 5) + chance * 2);
        const turn = (nth + chance) / 7;
        return blade(cosTurns(turn) * reach, sinTurns(turn) * reach, girth);
      });
    paint(fill, each(spots.length, rosette), opacity);
  };
  if (shore.natural) {
    plant(colours.leaves, 0.13, 0.019, 0.45, 0.55);
    plant(colours.leaves, 0.06, 0.014, 0.25);
    plant(colours.pad, 0.06, 0.009, 0.2);
    // Blossom, strewn from two corners.
    for (const [layer, fill] of [colours.blossom, colours.foam].entries()) {
      const bloom = (i: number): string => {
        const out = (side * (i + 2)) / 105;
        const turn = (hashInteger(i) % 100) / 480 + 0.005;
        const [x, y] = [cosTurns(turn) * out, sinTurns(turn) * out * 0.7];
        const radius = side * (0.024 - i / 3500) * (1 - layer / 2);
        return disc(x, y, radius) + (i < 22 ? disc(shore.width - x, shore.height - y, radius) : '');
      };
      paint(fill, each(40, bloom), 1 - layer * 0.6);
    }
  }

  const koi = (i: number): string => {
    const { x, y, headingX, headingY, length } = fish[i];
    const [alongX, alongY] = [headingX * length, headingY * length];
    const [tailX, tailY] = [x - alongX * 0.4, y - alongY * 0.4];
    return (
      leaf(tailX, tailY, alongX * 0.9, alongY * 0.9, 0.22) + leaf(tailX, tailY, -alongX / 4, -alongY / 4, 0.5)
    );
  };
  paint(ink ? colours.glow : '#ee7a3c', each(fish.length, koi), 0.85);

  // A disc less a wedge.
  const pad = (i: number): string => {
    const [x, y, radius] = [lilies.x[i], lilies.y[i], world.rules.lilySize / 2];
    const rim = (turn: number): string => pair(x + cosTurns(turn) * radius, y + sinTurns(turn) * radius);
    return `M${pair(x, y)} ${rim(i * 0.38)}A${radius} ${radius} 0 1 0 ${rim(i * 0.38 + 0.08)}`;
  };
  paint(colours.pad, each(lilies.count, pad));

  const rock = (shift: number, radius: number): string =>
    each(rocks.length, (i) => {
      const { x, y, size } = rocks[i];
      return disc(x + shift * size, y + shift * size, radius * size);
    });
  paint(colours.rock, rock(0, 0.48));
  paint(colours.shadow, rock(0.04, 0.52), 0.35);
  paint(colours.rock, rock(-0.06, 0.36));

  /** A part of each duck, or each chief, that starts `ahead` of its middle: a leaf if it has a girth. */
  const part = (ahead: number, length: number, girth = 0, chiefsOnly = false): string =>
    each(ducks.count, (i) => {
      const [alongX, alongY] = [ducks.headingX[i] * ducks.size[i], ducks.headingY[i] * ducks.size[i]];
      const [x, y] = [ducks.x[i] + alongX * ahead, ducks.y[i] + alongY * ahead];
      if (chiefsOnly && ducks.role[i] !== CHIEF) return '';
      return girth ? leaf(x, y, alongX * length, alongY * length, girth) : disc(x, y, ducks.size[i] * length);
    });
  paint(ink ? colours.foam : '#efdcb4', part(-0.56, 0.6, 0.7) + part(-0.04, 0.26));
  paint(ink ? colours.glow : '#f58a2b', part(0.48, 0.08));
  paint(ink ? colours.foam : '#fffaee', part(0.26, 0.17));
  paint(ink ? colours.shadow : '#12784f', part(0.26, 0.16, 0, true));
  return { viewBox: `0 0 ${shore.width} ${shore.height}`, paths: paths.filter(({ d }) => d) };
}
