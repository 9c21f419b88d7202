/** What specials and ice do as they go. Each draws itself `ms` after it starts, which may be negative. */
import { TAU } from '../../core/maths';
import { chanceOf } from '../../core/random';
import type { Firing, Position } from '../model/types';
import { FUSE_MS, TRAVEL_MS, rangeOf } from '../runtime/clears';
import { easeOut, phase } from './burst';
import { GLOW, RING, SHARD, SPARK, type Quads } from './quads';

export const EFFECT_MS = FUSE_MS + TRAVEL_MS + 350;
/** Two colour clearers take the whole board, and a ray to each jewel would be a white sheet. */
const MAX_RAYS = 28;

/** @param side The longer side of the board. */
export function drawFiring(quads: Quads, firing: Firing, imageIndex: number, side: number, ms: number): void {
  const { special, radius, cells } = firing;
  const [x, y] = [firing.at.x + 0.5, firing.at.y + 0.5];
  const travel = phase(ms, FUSE_MS, FUSE_MS + TRAVEL_MS);
  const fade = 1 - phase(ms, FUSE_MS + TRAVEL_MS * 0.7, EFFECT_MS);
  const reach = travel * rangeOf(firing, side);
  const centre = { imageIndex, x, y };
  const flare = phase(ms, 0, FUSE_MS) * (1 - travel);
  quads.add({ ...centre, look: SPARK, width: 2.2 * flare, angle: ms / 400, flash: 0.6 });
  if (travel === 0) return;

  /** A streak of the special's colour, with a white core. */
  const beam = (middle: Position, length: number, thickness: number, angle: number): void => {
    const shape = { ...middle, imageIndex, look: GLOW, width: length, angle, ceiling: 0 };
    quads.add({ ...shape, height: thickness, opacity: 0.85 * fade ** 2 });
    quads.add({ ...shape, height: thickness * 0.3 * fade, opacity: 1.4 * fade, flash: 1 });
  };

  if (special === 'blast') {
    const width = (2 * radius + 1) * 1.5 * easeOut(travel);
    quads.add({ ...centre, look: GLOW, width: width * 1.1, opacity: 0.55 * fade ** 2 });
    quads.add({ ...centre, look: SPARK, width: width * fade, angle: Math.PI / 4, opacity: fade, flash: 0.8 });
    quads.add({ ...centre, look: RING, width, opacity: fade, flash: 0.55 });
    quads.add({ ...centre, look: RING, width: width * (0.9 - 0.3 * fade), opacity: 0.6 * fade ** 2 });
  } else if (special === 'color') {
    const stride = Math.ceil(cells.length / MAX_RAYS);
    for (const cell of cells.filter((_, i) => i % stride === 0)) {
      const [dx, dy] = [cell.x + 0.5 - x, cell.y + 0.5 - y];
      const [length, angle] = [Math.min(reach, Math.hypot(dx, dy)), Math.atan2(dy, dx)];
      const along = (share: number): Position => ({
        x: x + Math.cos(angle) * length * share,
        y: y + Math.sin(angle) * length * share,
      });
      beam(along(0.55), length * 1.35, 0.3, angle);
      quads.add({ ...along(1), imageIndex: cell.imageIndex, look: SPARK, width: fade, flash: 0.5 });
    }
    quads.add({ ...centre, look: RING, width: 1 + 1.5 * easeOut(travel), opacity: fade, flash: 0.6 });
  } else {
    const [dx, dy] = special === 'row' ? [1, 0] : [0, 1];
    for (let lane = -radius; lane <= radius; lane++) {
      const middle = { x: x + dy * lane, y: y + dx * lane };
      beam(middle, reach * 2.8, 1.1, (dy * Math.PI) / 2);
      for (const way of [-reach, reach]) {
        const head = { x: middle.x + dx * way, y: middle.y + dy * way };
        quads.add({ ...head, imageIndex, look: SPARK, width: 1.6 * fade, flash: 0.8, ceiling: 0 });
      }
    }
  }
}

/** A ring closes on the jewel that a match has made special. */
export function drawMaking(quads: Quads, { x, y }: Position, imageIndex: number, ms: number): void {
  const closing = phase(ms, 0, 300);
  const centre = { imageIndex, x: x + 0.5, y: y + 0.5, flash: 0.6 };
  quads.add({
    ...centre,
    look: RING,
    width: 2.6 - 1.8 * easeOut(closing),
    opacity: Math.sin(Math.PI * closing),
  });
  quads.add({ ...centre, look: SPARK, width: 2 * Math.sin(Math.PI * phase(ms, 140, 480)), angle: ms / 500 });
}

export function drawMelting(quads: Quads, { x, y }: Position, shards: number, ms: number): void {
  const flight = phase(ms, 60, 620);
  for (let i = 0; flight > 0 && i < shards; i++) {
    const chance = chanceOf(x * 311 + y * 71 + i);
    const [heading, reach] = [((i + chance) / shards) * TAU, 0.35 + 0.4 * easeOut(flight)];
    quads.add({
      imageIndex: 0,
      look: SHARD,
      x: x + 0.5 + Math.cos(heading) * reach,
      y: y + 0.5 + Math.sin(heading) * reach + flight ** 2 * 0.9,
      width: (0.16 + 0.12 * chance) * (1 - flight ** 3),
      height: 0.4 * (1 - flight ** 3),
      angle: heading + flight * 6 * (chance - 0.5),
      opacity: 0.85,
      flash: 1,
    });
  }
}
