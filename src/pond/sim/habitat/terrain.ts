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
const TOUCH = 0.05;
const MAX_NUDGES = 4;

/** A place, and how it lies among the solids. */
export interface Probe extends Point {
  /** To the nearest solid; negative inside one. */
  readonly distance: number;
  /** Nothing solid is nearer than this. */
  readonly openWater: number;
  /** The way out from the nearest solid. */
  readonly normalX: number;
  readonly normalY: number;
}

/** All that is solid: the bank, rocks and page obstacles. */
export class Terrain {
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

  /** Finds the solid nearest to a point, looking at least as far as `reach`. */
  probe(x: number, y: number, reach: number): Probe {
    const { shore, rockGrid: rocks, boxes } = this;
    const offShore = shore.distanceAt(x, y);
    const sight = reach + rocks.cellSize / 2;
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

    const toShore = offShore / shore.slope;
    const shoreIsNearest = toShore < nearest;
    return {
      x,
      y,
      distance: shoreIsNearest ? toShore : nearest,
      openWater: Math.min(nearest, shore.natural ? offShore / STEEPEST_SLOPE : toShore),
      normalX: shoreIsNearest ? shore.normalX : normalX,
      normalY: shoreIsNearest ? shore.normalY : normalY,
    };
  }

  /** Whether a body of this radius floats there. */
  fits({ distance }: Probe, radius: number): boolean {
    return distance >= Math.min(radius, this.largestRadius) - TOUCH && distance > 0;
  }

  /** Nudges a body out of the solids that it touches. If it is wedged between them, it ends where it does not fit. */
  pushOut(x: number, y: number, radius: number): Probe {
    let spot = this.probe(x, y, radius);
    for (let nudges = 0; nudges < MAX_NUDGES && !this.fits(spot, radius); nudges++) {
      const depth = Math.min(radius, this.largestRadius) - spot.distance;
      spot = this.probe(spot.x + spot.normalX * depth, spot.y + spot.normalY * depth, radius);
    }
    return spot;
  }

  /** From anywhere, the nearest place where a body floats, or else the roomiest one found. */
  findWater(from: Point, radius: number): Point {
    const { width, height } = this.shore;
    const fromX = clamp(from.x, 0, width);
    const fromY = clamp(from.y, 0, height);
    const pushed = this.pushOut(fromX, fromY, radius);
    if (this.fits(pushed, radius)) return { x: pushed.x, y: pushed.y };
    const room = Math.min(radius, this.largestRadius);
    let best = { x: width / 2, y: height / 2, distance: -Infinity };
    // A sunflower spiral: even cover, nearest first.
    for (let i = 0, out = 0; out < width + height && best.distance < room; i++) {
      out += 0.25 + out / 256;
      const x = clamp(fromX + cosTurns(i * 0.381966) * out, 0, width);
      const y = clamp(fromY + sinTurns(i * 0.381966) * out, 0, height);
      const spot = this.probe(x, y, radius);
      if (spot.distance > best.distance) best = spot;
    }
    return { x: best.x, y: best.y };
  }

  /** A point that is on water, unmoved; any other, moved to where a body of this radius floats. */
  nearestWater({ x, y }: Point, radius: number): Point {
    return this.probe(x, y, radius).distance > 0 ? { x, y } : this.findWater({ x, y }, radius);
  }
}
