import { clamp, cosTurns, sinTurns } from '../../../core/maths';
import type { Point, Rock } from '../api/types';
import { Grid } from '../storage/grid';
import { STEEPEST_SLOPE, type Shore } from './shore';

/** Something on the page that creatures swim round. `x` and `y` are its centre. */
export interface Obstacle extends Point {
  readonly width: number;
  readonly height: number;
}

/** A body counts as clear of a solid when it dips no deeper than this, in px. */
export const TOUCH = 0.05;

/**
 * All that is solid: the bank, rocks and page obstacles. Set `x`, `y` and `reach`, call a method, and read
 * the answer from the fields; fractions passed as arguments or returned would make garbage.
 */
export class Terrain {
  x = 0.5;
  y = 0.5;
  /** For `probe`, how far to look at least. For `pushOut` and `findWater`, the body's radius. */
  reach = 0.5;
  /** From the point to the nearest solid; negative inside one. */
  distance = 0.5;
  /** Nothing solid is nearer than this. */
  openWater = 0.5;
  /** The way out from the nearest solid. */
  normalX = 0.5;
  normalY = 0.5;
  /** A wider body is treated as this wide, so that it can still swim. */
  readonly largestRadius: number;

  private readonly rockGrid = new Grid();
  private readonly boxes: Float64Array;

  constructor(
    readonly shore: Shore,
    rocks: readonly Rock[],
    obstacles: readonly Obstacle[],
  ) {
    const column = (field: keyof Rock): Float64Array => Float64Array.from(rocks, (rock) => rock[field]);
    this.rockGrid.build({ count: rocks.length, x: column('x'), y: column('y'), size: column('size') }, shore);
    this.boxes = Float64Array.from(obstacles.flatMap((box) => [box.x, box.y, box.width / 2, box.height / 2]));
    this.largestRadius = Math.min(shore.width, shore.height) * (shore.natural ? 0.25 : 0.4);
  }

  /** Finds the nearest solid. */
  probe(): void {
    const { shore, rockGrid: rocks, boxes, x, y } = this;
    shore.x = x;
    shore.y = y;
    shore.measure();
    const sight = this.reach + rocks.cellSize / 2;
    let nearest = sight;
    let normalX = 1;
    let normalY = 0;

    rocks.cover(x, y, sight + rocks.largestSize / 2);
    for (let line = rocks.top; line <= rocks.bottom; line++) {
      for (let slot = rocks.firstSlot(line), end = rocks.endSlot(line); slot < end; slot++) {
        const dx = x - rocks.x[slot];
        const dy = y - rocks.y[slot];
        const apart = Math.sqrt(dx * dx + dy * dy);
        if (apart - rocks.size[slot] / 2 >= nearest) continue;
        nearest = apart - rocks.size[slot] / 2;
        normalX = apart > 0 ? dx / apart : 1;
        normalY = apart > 0 ? dy / apart : 0;
      }
    }

    for (let i = 0; i < boxes.length; i += 4) {
      const pastX = Math.abs(x - boxes[i]) - boxes[i + 2];
      const pastY = Math.abs(y - boxes[i + 1]) - boxes[i + 3];
      const offCorner = pastX > 0 && pastY > 0;
      const past = offCorner ? Math.sqrt(pastX * pastX + pastY * pastY) : Math.max(pastX, pastY);
      if (past >= nearest) continue;
      nearest = past;
      normalX = (offCorner ? pastX / past : pastX > pastY ? 1 : 0) * (x < boxes[i] ? -1 : 1);
      normalY = (offCorner ? pastY / past : pastX > pastY ? 0 : 1) * (y < boxes[i + 1] ? -1 : 1);
    }

    const toShore = shore.distance / shore.slope;
    const shoreIsNearest = toShore < nearest;
    this.openWater = Math.min(nearest, shore.natural ? shore.distance / STEEPEST_SLOPE : toShore);
    this.distance = shoreIsNearest ? toShore : nearest;
    this.normalX = shoreIsNearest ? shore.normalX : normalX;
    this.normalY = shoreIsNearest ? shore.normalY : normalY;
  }

  /** Nudges a body out of the solids that it touches. False if it is wedged between them. */
  pushOut(): boolean {
    const radius = Math.min(this.reach, this.largestRadius);
    for (let nudges = 0; ; nudges++) {
      this.probe();
      if (this.distance >= radius - TOUCH && this.distance > 0) return true;
      if (nudges === 4) return false;
      this.x += this.normalX * (radius - this.distance);
      this.y += this.normalY * (radius - this.distance);
    }
  }

  /** Moves a body, from anywhere, to the nearest place where it floats, or else the roomiest one found. */
  findWater(): void {
    const { width, height } = this.shore;
    const fromX = (this.x = clamp(this.x, 0, width));
    const fromY = (this.y = clamp(this.y, 0, height));
    if (this.pushOut()) return;
    const radius = Math.min(this.reach, this.largestRadius);
    let best = { x: width / 2, y: height / 2, distance: -Infinity };
    // A sunflower spiral: even cover, nearest first.
    for (let i = 0, out = 0; out < width + height && best.distance < radius; i++) {
      out += 0.25 + out / 256;
      this.x = clamp(fromX + cosTurns(i * 0.381966) * out, 0, width);
      this.y = clamp(fromY + sinTurns(i * 0.381966) * out, 0, height);
      this.probe();
      if (this.distance > best.distance) best = { x: this.x, y: this.y, distance: this.distance };
    }
    this.x = best.x;
    this.y = best.y;
    this.probe();
  }

  /** A point that is on water, unmoved; any other, moved to where a body of this radius floats. */
  nearestWater({ x, y }: Point, radius: number): Point {
    this.x = x;
    this.y = y;
    this.reach = radius;
    this.probe();
    if (!(this.distance > 0)) this.findWater();
    return { x: this.x, y: this.y };
  }
}
