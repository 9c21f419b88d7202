import { V8_FRACTION_HINT } from '../storage/v8-hints';

/** A place on a trail, and the way on from it. */
interface TrailPoint {
  readonly x: number;
  readonly y: number;
  readonly forwardX: number;
  readonly forwardY: number;
}

/** The path that a chief has swum: crumbs at even steps, oldest first, in a ring that grows as needed. */
export class Trail {
  /** Crumbs are numbered from the start of the reign. Those from `first` up to `end` are kept. */
  first = 0;
  end = 0;
  /** How far along the trail the chief is. */
  head = V8_FRACTION_HINT;

  private ring = new Float64Array(256);

  constructor(readonly spacing: number) {}

  private drop(x: number, y: number): void {
    if ((this.end - this.first) * 2 === this.ring.length) {
      // Two copies side by side keep every crumb at its number modulo the new length.
      const doubled = new Float64Array(this.ring.length * 2);
      doubled.set(this.ring);
      doubled.set(this.ring, this.ring.length);
      this.ring = doubled;
    }
    const at = this.placeOf(this.end++);
    this.ring[at] = x;
    this.ring[at + 1] = y;
  }

  /** Extends the trail to the duck in this row. */
  follow(ducks: { readonly x: Float64Array; readonly y: Float64Array }, row: number): void {
    for (;;) {
      const last = this.placeOf(this.end - 1);
      const dx = ducks.x[row] - this.ring[last];
      const dy = ducks.y[row] - this.ring[last + 1];
      const beyond = Math.sqrt(dx * dx + dy * dy);
      this.head = (this.end - 1) * this.spacing + beyond;
      if (beyond < this.spacing) return;
      this.drop(
        this.ring[last] + (dx / beyond) * this.spacing,
        this.ring[last + 1] + (dy / beyond) * this.spacing,
      );
    }
  }

  /** The point this many px along the trail. */
  sample(along: number): TrailPoint {
    const { ring, spacing } = this;
    const crumbs = Math.max(this.first, along / spacing);
    const crumb = Math.min(this.end - 2, Math.floor(crumbs));
    const from = this.placeOf(crumb);
    const to = this.placeOf(crumb + 1);
    const dx = ring[to] - ring[from];
    const dy = ring[to + 1] - ring[from + 1];
    return {
      x: ring[from] + dx * (crumbs - crumb),
      y: ring[from + 1] + dy * (crumbs - crumb),
      forwardX: dx / spacing,
      forwardY: dy / spacing,
    };
  }

  /** The kept crumbs as x, y, x, y… */
  crumbs(): number[] {
    const length = (this.end - this.first) * 2;
    const crumbs: number[] = [];
    // Adding 0 turns -0, which JSON cannot carry, into 0.
    for (let i = 0; i < length; i++)
      crumbs.push(this.ring[this.placeOf(this.first + (i >> 1)) + (i & 1)] + 0);
    return crumbs;
  }

  /** Replaces the crumbs with a list like that from `crumbs`, numbered from `first`. */
  lay(crumbs: ArrayLike<number>, first: number): void {
    let room = this.ring.length;
    while (room <= crumbs.length) room *= 2;
    if (room > this.ring.length) this.ring = new Float64Array(room);
    this.first = this.end = first;
    for (let i = 0; i < crumbs.length; i += 2) this.drop(crumbs[i], crumbs[i + 1]);
  }

  private placeOf(crumb: number): number {
    return (crumb * 2) & (this.ring.length - 1);
  }
}
