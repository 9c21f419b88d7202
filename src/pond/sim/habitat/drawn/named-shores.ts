import { cosTurns, sinTurns } from '../../../../core/maths';
import { Random, type Seed } from '../../../../core/random';
import type { Point } from '../../api/types';
import type { Rules } from '../../config/rules.generated';
import type { Ring } from '../shore';

const POINTS = 160;

/** Each draws in a frame from -1 to 1 each way, whose x runs along the pond. `length` is the pond's long side ÷ its short one. */
type Draw = (random: Random, length: number) => Ring[];

/** Between a circle and a square, and a little uneven. */
function blob(random: Random, unevenness: number): Ring {
  const waves = [2, 3, 5].map((count) => ({ count, phase: random.next() }));
  const bulge = (value: number): number =>
    Math.sign(value) * Math.sqrt(Math.abs(value) * Math.sqrt(Math.abs(value)));
  return Array.from({ length: POINTS }, (_, i) => {
    const turn = i / POINTS;
    const reach = waves.reduce(
      (sum, { count, phase }) => sum + ((sinTurns(turn * count + phase) - 1) * unevenness) / count,
      1,
    );
    return { x: bulge(cosTurns(turn)) * reach, y: bulge(sinTurns(turn)) * reach };
  });
}

const inBank =
  (length: number) =>
  ({ x, y }: Point): Point => ({ x: x * (1 - 0.07 / length), y: y * 0.92 });

const kidney: Draw = (random, length) => {
  const [side, middle] = [random.below(2) * 2 - 1, random.between(-0.18, 0.18)];
  const bend = ({ x, y }: Point): Point => {
    const off = 1 + ((x - middle) * (x - middle)) / 0.42;
    const dent = (0.72 * (1 - y) * (1 - y)) / (4 * off * off);
    return { x, y: (y + dent - 0.16 * (x - middle) * (x - middle) * (1 + y)) * side };
  };
  return [blob(random, 0.04).map(bend).map(inBank(length))];
};

const island: Draw = (random, length) => {
  const [offX, offY] = [random.between(-0.2, 0.2), random.between(-0.06, 0.06)];
  const reach = 0.34 / Math.sqrt(length);
  const land = blob(random, 0.22).map(({ x, y }) => ({ x: offX + x * reach, y: offY + y * 0.34 }));
  return [blob(random, 0.04).map(inBank(length)), land];
};

const stream: Draw = (random, length) => {
  const [bends, swells] = [random.next(), random.next()];
  const bank = (side: number): Point[] =>
    Array.from({ length: POINTS * 2 + 1 }, (_, i) => {
      const x = (i / POINTS - 1) * 1.3;
      const halfWidth = 0.52 + 0.06 * sinTurns(x * length * 0.62 + swells + side * 0.2);
      return { x, y: 0.3 * sinTurns(x * length * 0.33 + bends) + side * halfWidth };
    });
  return [[...bank(-1), ...bank(1).reverse()]];
};

const DRAWINGS: Partial<Record<Rules['shore'], Draw>> = { kidney, island, stream };

/** In pond pixels. Unlike a path, these stretch to fill the pond, along its longer side. */
export function drawNamedShore({ shore, pondWidth, pondHeight }: Rules, seed: Seed): Ring[] {
  const isWide = pondWidth >= pondHeight;
  const length = isWide ? pondWidth / pondHeight : pondHeight / pondWidth;
  return DRAWINGS[shore]!(new Random(seed, 'shore'), length).map((ring) =>
    ring.map(({ x, y }) => ({
      x: (((isWide ? x : y) + 1) * pondWidth) / 2,
      y: (((isWide ? y : x) + 1) * pondHeight) / 2,
    })),
  );
}
