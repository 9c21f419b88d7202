import { V8_FRACTION_HINT } from './v8-hints';

interface Discs {
  readonly count: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Left out for points. */
  readonly radius?: Float64Array;
}

/** A run of the tree's `order`, with what bounds its discs. */
interface Branch {
  readonly from: number;
  readonly to: number;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly largestRadius: number;
  readonly firstIndex: number;
  /** Made when a search first comes this way. */
  halves: readonly [Branch, Branch] | undefined;
}

const LEAF_SIZE = 12;

/**
 * A k-d tree, for when things are heaped up or a search reaches far, and a grid would read most of them each
 * time. It uses the arithmetic of a plain loop over them all, so it gives that loop's answer to the last bit.
 */
export class Tree {
  private readonly order: Int32Array;
  private readonly root: Branch;
  /** The search in progress. */
  private readonly search = { x: V8_FRACTION_HINT, y: V8_FRACTION_HINT, best: V8_FRACTION_HINT, index: 0 };

  /** The columns must not change while the tree is in use. */
  constructor(private readonly discs: Discs) {
    this.order = new Int32Array(discs.count);
    for (let index = 0; index < discs.count; index++) this.order[index] = index;
    this.root = this.branch(0, discs.count);
  }

  /**
   * The index of the nearest, and of several the first, or -1 if none is within `limit`. That is a distance to
   * the edge for discs, and a squared distance for points.
   */
  nearest(x: number, y: number, limit: number): number {
    return this.run(x, y, limit, this.findNearest);
  }

  /** The index of the first disc that covers a point, or -1. One with a negative radius covers nothing. */
  firstOver(x: number, y: number): number {
    return this.run(x, y, 0, this.findFirstOver);
  }

  private run(x: number, y: number, best: number, find: (branch: Branch) => void): number {
    const { search, discs } = this;
    search.x = x;
    search.y = y;
    search.best = best;
    search.index = discs.count;
    find.call(this, this.root);
    return search.index < discs.count ? search.index : -1;
  }

  private findNearest(branch: Branch): void {
    const { search, order } = this;
    const { x, y, radius } = this.discs;
    const squared = this.squaredTo(branch);
    const atBest = radius ? Math.sqrt(squared) - branch.largestRadius : squared;
    if (atBest > search.best || (atBest === search.best && branch.firstIndex > search.index)) return;
    if (branch.to - branch.from > LEAF_SIZE) {
      const halves = (branch.halves ??= this.divide(branch));
      const nearer = this.squaredTo(halves[1]) < this.squaredTo(halves[0]) ? 1 : 0;
      this.findNearest(halves[nearer]);
      return this.findNearest(halves[1 - nearer]);
    }
    for (let i = branch.from; i < branch.to; i++) {
      const index = order[i];
      const dx = x[index] - search.x;
      const dy = y[index] - search.y;
      const score = radius ? Math.sqrt(dx * dx + dy * dy) - radius[index] : dx * dx + dy * dy;
      if (score > search.best || (score === search.best && index > search.index)) continue;
      search.best = score;
      search.index = index;
    }
  }

  private findFirstOver(branch: Branch): void {
    const { search, order } = this;
    const { from, to, largestRadius, firstIndex } = branch;
    if (firstIndex >= search.index || this.squaredTo(branch) > largestRadius * largestRadius) return;
    if (this.covers(firstIndex)) {
      search.index = firstIndex;
    } else if (to - from > LEAF_SIZE) {
      const halves = (branch.halves ??= this.divide(branch));
      this.findFirstOver(halves[0]);
      this.findFirstOver(halves[1]);
    } else {
      for (let i = from; i < to; i++)
        if (order[i] < search.index && this.covers(order[i])) search.index = order[i];
    }
  }

  private covers(index: number): boolean {
    const { discs, search } = this;
    const radius = discs.radius ? discs.radius[index] : 0;
    const dx = discs.x[index] - search.x;
    const dy = discs.y[index] - search.y;
    return radius >= 0 && dx * dx + dy * dy <= radius * radius;
  }

  private squaredTo({ left, right, top, bottom }: Branch): number {
    const { x, y } = this.search;
    const dx = x < left ? left - x : x > right ? x - right : 0;
    const dy = y < top ? top - y : y > bottom ? y - bottom : 0;
    return dx * dx + dy * dy;
  }

  /** Cuts a branch across its longer side. The half with the first index comes first. */
  private divide({ from, to, left, right, top, bottom }: Branch): [Branch, Branch] {
    const { order, discs } = this;
    const isWide = right - left > bottom - top;
    const places = isWide ? discs.x : discs.y;
    const cut = isWide ? (left + right) / 2 : (top + bottom) / 2;
    let middle = from;
    for (let i = from; i < to; i++) {
      const index = order[i];
      if (places[index] >= cut) continue;
      order[i] = order[middle];
      order[middle++] = index;
    }
    // They all lie on one spot.
    if (middle === from) middle = (from + to) >> 1;
    const [low, high] = [this.branch(from, middle), this.branch(middle, to)];
    return low.firstIndex < high.firstIndex ? [low, high] : [high, low];
  }

  private branch(from: number, to: number): Branch {
    const { count, x, y, radius } = this.discs;
    let [left, right, top, bottom, largestRadius, firstIndex] = [
      Infinity,
      -Infinity,
      Infinity,
      -Infinity,
      0,
      count,
    ];
    for (let i = from; i < to; i++) {
      const index = this.order[i];
      if (x[index] < left) left = x[index];
      if (x[index] > right) right = x[index];
      if (y[index] < top) top = y[index];
      if (y[index] > bottom) bottom = y[index];
      if (radius && radius[index] > largestRadius) largestRadius = radius[index];
      if (index < firstIndex) firstIndex = index;
    }
    return { from, to, left, right, top, bottom, largestRadius, firstIndex, halves: undefined };
  }
}
