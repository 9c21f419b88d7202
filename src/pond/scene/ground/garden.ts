import { outlineOf } from '../../look/outline';
import { TAU } from '../../../core/maths';
import { Random, hashInteger, hashText, type Seed } from '../../../core/random';
import type { Shore } from '../../sim/shore';
import { Sprites } from '../kit/sprites';
import { BLADE, BUTTERCUP, CLOVER, DAISY, LEAF, VIOLET } from './plants.glsl';
import { Planter, type Plot } from './planter';

/** The part of the pond's plane that the box shows, in pond pixels. */
export interface Field {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Pond pixels to an art unit. */
  readonly unit: number;
}

/** Everything that grows or lies on the bank, in the order that it is painted. */
export class Garden {
  readonly weeds = createPlot();
  readonly stones = new Sprites(4);
  readonly low = createPlot();
  /** What overhangs the water and sways, and so is drawn live. */
  readonly canopy = createPlot();
}

function createPlot(): Plot {
  return { leaves: new Sprites(12, 4), flowers: new Sprites(12) };
}

/** Lays out the bank. What grows at a spot depends only on the seed and the shore there. */
export function plantGarden(garden: Garden, shore: Shore, field: Field, seed: Seed): void {
  const { weeds, stones, low, canopy } = garden;
  const { unit } = field;
  const all = [stones, ...[weeds, low, canopy].flatMap((plot) => [plot.leaves, plot.flowers])];
  for (const sprites of all) sprites.count = 0;
  const random = new Random(seed, 'garden');
  const planter = new Planter(random, unit);
  const between = (from: number, to: number): number => random.between(from, to);
  const phase = hashText(`${seed}`) % 1000;
  /** Smooth patches from -1 to 1, a different set for each `kind`. */
  const patch = (kind: number): number => {
    const [x, y] = [planter.x / unit / 70, planter.y / unit / 70];
    const shift = phase + kind * 2.3;
    return (
      (Math.sin(x + shift + Math.sin(y * 0.7 + shift * 2) * 2) + Math.sin(y * 1.2 - shift * 3 + x * 0.4)) / 2
    );
  };
  /** Visits a jittered grid, wherever the shore is between `from` and `to` art units away (negative on land). */
  const scatter = (
    spacing: number,
    from: number,
    to: number,
    grow: (seaward: number, out: number) => void,
  ): void => {
    const step = spacing * unit;
    for (let row = Math.floor(field.top / step) - 1; row * step < field.top + field.height + step; row++) {
      for (
        let column = Math.floor(field.left / step) - 1;
        column * step < field.left + field.width + step;
        column++
      ) {
        for (let i = 0; i < 4; i++)
          random.state[i] = hashInteger(row * 7919 + column * 104729 + (spacing * 4 + i) * 15485863 + phase);
        planter.x = (column + between(0.1, 0.9)) * step;
        planter.y = (row + between(0.1, 0.9)) * step;
        const out = shore.distanceAt(planter.x, planter.y) / unit;
        const [pastX, pastY] = [
          Math.abs(planter.x - shore.width / 2) - field.width / 2,
          Math.abs(planter.y - shore.height / 2) - field.height / 2,
        ];
        if (out > from && out < to && Math.max(pastX, pastY) < step / 2)
          grow(Math.atan2(shore.normalY, shore.normalX), out);
      }
    }
  };
  const stone = (radius: number): void => stones.add(planter.x, planter.y, radius * unit, random.below(900));
  const LAND = -Infinity;
  // Open water keeps its whole rectangle, so everything stands back from it.
  const back = shore.natural ? 0 : -30;

  scatter(
    21,
    14,
    75,
    (seaward) => patch(0) > between(0.25, 0.9) && planter.tuft(weeds, 5, 40, 0.25, seaward + 0.8, 0.45),
  );
  if (shore.natural) {
    scatter(8, -12, 5, () => patch(1) > between(-0.3, 1.2) && stone(between(2.5, 5.5)));
    scatter(
      17,
      -13,
      3,
      () => patch(1) > between(0, 0.5) && stone(between(7, 12) + patch(1) * between(0, 12)),
    );
  } else {
    const corners = outlineOf(shore, 4, -13 * unit);
    corners.forEach((from, i) => {
      const to = corners[(i + 1) % 4];
      const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / unit / 20);
      for (let k = 0; k < count; k++) {
        planter.x = from.x + ((to.x - from.x) * k) / count;
        planter.y = from.y + ((to.y - from.y) * k) / count;
        stone(between(11, 13));
      }
    });
  }
  scatter(130, LAND, -70, () => random.next() < 0.4 && stone(between(9, 22)));
  scatter(9, LAND, back - 22, () => {
    if (patch(2) > between(0.2, 0.9)) planter.flower(low, CLOVER, between(3, 4.6), between(0.4, 0.7));
  });
  scatter(
    23,
    LAND,
    back - 13,
    () => patch(9) < 0 && random.next() < 0.5 && planter.tuft(low, 7, 17, 0.62 + patch(3) * 0.15, -1.4, 1.7),
  );
  // Darker shrubs stand behind, and brighter plants come down to the water.
  scatter(62, LAND, back - 58, () => patch(9) > between(-0.6, 0.2) && planter.shrub(low, between(34, 58)));
  scatter(41, LAND, back - 24, (_, out) => {
    // Beds of plants, with open lawn and beach between them.
    if (patch(9) < between(-0.35, 0.05) || (out < -120 && random.next() < 0.6)) return;
    if (random.next() < 0.45) planter.fern(low, between(34, 30 - Math.max(out, -90) * 0.45));
    else planter.rosette(low, between(22, 22 - Math.max(out, -90) * 0.42));
  });
  scatter(12, LAND, back - 18, () => {
    for (const kind of [DAISY, BUTTERCUP, VIOLET]) {
      if (patch(kind + 4) > between(0.3, 1.4))
        planter.flower(low, kind, between(2.6, kind === DAISY ? 5.4 : 4), between(0.5, 0.9));
    }
  });

  if (shore.natural) {
    scatter(15, 3, 20, () => {
      if (patch(1) > -0.25) return;
      for (let i = random.below(6); i--;)
        planter.leaf(low, LEAF, between(0, TAU), between(3, 5), 1.6, between(0.7, 0.95), between(2, 12));
    });
    scatter(27, -20, 2, (seaward) => {
      if (patch(1) < between(-0.6, -0.2)) planter.reeds(canopy, seaward, between(40, 74));
      else if (patch(1) < 0.1 && random.next() < 0.3) planter.tuft(low, 9, 24, 0.7, seaward, 1.6, BLADE);
    });
    const reach = Math.min(shore.width, shore.height) / unit;
    for (const [right, bottom, length] of [
      [0, 0, 0.52],
      [1, 1, 0.33],
    ]) {
      planter.x = right * shore.width + (right - 0.5) * 20 * unit;
      planter.y = bottom * shore.height + (0.5 - bottom) * 20 * unit;
      planter.bough(canopy, bottom * Math.PI + 0.62, Math.min(reach, 700) * length);
    }
  }
  for (const sprites of all) sprites.commit();
}
