import type { Position } from '../model/types';
import { delayAt, startOf } from '../runtime/clears';
import { jewelAt, samePlace, type Jewel, type MatchEvent, type SessionState } from '../runtime/types';
import { BURST_MS, drawBurst, drawGathering, phase } from './burst';
import { EFFECT_MS, drawFiring, drawMaking, drawMelting } from './effects';
import type { Quads } from './quads';

const MAX_SPARKS = 400;

/** All that is seen of one step of a move, but for the jewels that stay. */
export class Clearing {
  private readonly start = performance.now();
  private readonly duration: number;

  /** @param before The board as the step found it. */
  constructor(
    private readonly event: MatchEvent,
    private readonly before: SessionState,
  ) {
    const lastBurst = Math.max(0, ...event.delays.values()) + BURST_MS;
    this.duration = Math.max(lastBurst, ...event.firings.map((firing) => startOf(firing) + EFFECT_MS));
  }

  get isOver(): boolean {
    return performance.now() - this.start >= this.duration;
  }

  draw(quads: Quads, sparksPerJewel: number): void {
    const { matches, firings, melted, delays } = this.event;
    const ms = performance.now() - this.start;
    const count = matches.reduce((sum, { cells }) => sum + cells.length, delays.size);
    const sparks = Math.min(sparksPerJewel, Math.floor(MAX_SPARKS / count));
    const jewelOf = (place: Position): Jewel => jewelAt(this.before, place)!;
    const msAt = (place: Position): number => ms - delayAt(this.event, place, this.before.columns);
    const burst = (place: Position): void =>
      drawBurst(quads, jewelOf(place), phase(msAt(place), 0, BURST_MS), sparks);

    for (const { cells, made, imageIndex } of matches) {
      for (const cell of cells) {
        if (!made) burst(cell);
        else if (!samePlace(made.at, cell)) drawGathering(quads, jewelOf(cell), made.at, ms / BURST_MS);
      }
      if (made) drawMaking(quads, made.at, imageIndex, ms);
    }
    for (const { cells } of firings) cells.forEach(burst);
    for (const place of melted) drawMelting(quads, place, Math.ceil(sparks * 0.6), msAt(place));
    const side = Math.max(this.before.columns, this.before.rows);
    for (const firing of firings)
      drawFiring(quads, firing, jewelOf(firing.at).imageIndex, side, ms - startOf(firing));
  }
}
