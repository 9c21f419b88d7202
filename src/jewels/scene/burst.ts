/** A matched jewel's last half second: it swells, flashes once and shrinks, in a ring of sparks and shards. */
import { TAU, clamp } from '../../core/maths';
import { chanceOf } from '../../core/random';
import type { Position } from '../model/types';
import type { Jewel } from '../runtime/types';
import { drawJewel } from './draw-jewel';
import { GLOW, RING, SHARD, SPARK, type Quads } from './quads';

export const BURST_MS = 720;

/** How far `t` is from `start` to `end`, from 0 to 1. */
export const phase = (t: number, start: number, end: number): number =>
  clamp((t - start) / (end - start), 0, 1);
export const easeOut = (t: number): number => 1 - (1 - t) ** 3;

/** In place of a burst, the jewels that make a special run into it. */
export function drawGathering(quads: Quads, jewel: Jewel, into: Position, t: number): void {
  const way = phase(t, 0, 0.3) ** 2;
  const [x, y] = [jewel.x + (into.x - jewel.x) * way + 0.5, jewel.y + (into.y - jewel.y) * way + 0.5];
  const body = { imageIndex: jewel.imageIndex, x, y, width: 1 - 0.5 * way, flash: phase(t, 0, 0.13) * 0.7 };
  if (way < 1) drawJewel(quads, body, jewel.special);
}

export function drawBurst(
  quads: Quads,
  { id, imageIndex, special, x: column, y: row }: Jewel,
  t: number,
  sparks: number,
): void {
  const [x, y] = [column + 0.5, row + 0.5];
  const [swell, shrink, ring] = [phase(t, 0, 0.13), phase(t, 0.13, 0.34), phase(t, 0.17, 0.66)];
  const base = { imageIndex, x, y };
  quads.add({ ...base, look: GLOW, width: 1.9, opacity: 0.6 * swell * (1 - phase(t, 0.15, 0.6)) });
  const width = (1 + 0.2 * easeOut(swell)) * (1 - shrink ** 2);
  drawJewel(quads, { ...base, width, flash: swell * 0.9 }, special);
  if (ring === 0) return;
  quads.add({ ...base, look: RING, width: 0.5 + easeOut(ring), opacity: 0.7 * (1 - ring) ** 2, flash: 0.3 });
  quads.add({
    ...base,
    look: SPARK,
    width: 1.5 * Math.sin(Math.PI * phase(t, 0.18, 0.52)),
    angle: t,
    flash: 0.5,
  });

  const flight = phase(t, 0.23, 1);
  for (let i = 0; flight > 0 && i < sparks; i++) {
    const chance = (salt: number): number => chanceOf(id * 97 + i * 7 + salt);
    const heading = ((i + chance(0)) / sparks) * TAU;
    const reach = 0.2 + (0.4 + 0.7 * chance(1)) * easeOut(flight);
    const isShard = i % 2 === 0;
    const size = (0.6 + 0.4 * chance(2)) * (1 - flight ** 2);
    quads.add({
      imageIndex,
      look: isShard ? SHARD : SPARK,
      x: x + Math.cos(heading) * reach,
      y: y + Math.sin(heading) * reach + flight ** 2 * (isShard ? 0.7 : -0.15),
      width: size * (isShard ? 0.15 : 0.46),
      height: size * (isShard ? 0.27 : 0.46),
      angle: isShard ? heading + flight * 9 * (chance(3) - 0.5) : 0,
      flash: isShard ? 0 : 0.35,
    });
  }
}
