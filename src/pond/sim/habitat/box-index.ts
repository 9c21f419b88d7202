import { magnitude } from '../../../core/maths';
import type { Point } from '../api/types';
import type { Area } from '../storage/grid';

type Box = Point & Area;

/** Up to this many boxes are quicker to read than to look up. */
const FEW_BOXES = 8;
const CELLS_A_SIDE = 24;
const ROUNDING = 0.001;

/** For each part of the pond, the few boxes of which one is nearest to any point in it. */
export class BoxIndex {
  private readonly all: Float64Array;
  /** Each is filled when it is first asked for. */
  private readonly cells: (Float64Array | undefined)[];

  constructor(
    private readonly boxes: readonly Box[],
    private readonly area: Area,
  ) {
    this.all = pack(boxes);
    this.cells = new Array(boxes.length > FEW_BOXES ? CELLS_A_SIDE * CELLS_A_SIDE : 0);
  }

  /** The x, y, half width and half height of each, in the order given. */
  near(at: Point): Float64Array {
    if (this.cells.length === 0) return this.all;
    const across = at.x / this.area.width;
    const down = at.y / this.area.height;
    if (!(across >= 0 && across <= 1 && down >= 0 && down <= 1)) return this.all;
    const column = Math.min(CELLS_A_SIDE - 1, (across * CELLS_A_SIDE) | 0);
    const line = Math.min(CELLS_A_SIDE - 1, (down * CELLS_A_SIDE) | 0);
    return (this.cells[line * CELLS_A_SIDE + column] ??= this.fill(column, line));
  }

  private fill(column: number, line: number): Float64Array {
    const [width, height] = [this.area.width / CELLS_A_SIDE, this.area.height / CELLS_A_SIDE];
    /** The least (-1) or the most (1) that a box's distance can be, from anywhere in the cell. */
    const bound = (box: Box, side: -1 | 1): number => {
      const pastX = Math.abs((column + 0.5) * width - box.x) + (side * width - box.width) / 2;
      const pastY = Math.abs((line + 0.5) * height - box.y) + (side * height - box.height) / 2;
      return pastX > 0 && pastY > 0 ? magnitude(pastX, pastY) : Math.max(pastX, pastY);
    };
    const limit = this.boxes.reduce((least, box) => Math.min(least, bound(box, 1)), Infinity) + ROUNDING;
    return pack(this.boxes.filter((box) => bound(box, -1) <= limit));
  }
}

/** A new rock makes a new terrain, which need not index the same boxes again. */
const indexes = new WeakMap<readonly Box[], BoxIndex>();

export function indexBoxes(boxes: readonly Box[], area: Area): BoxIndex {
  let index = indexes.get(boxes);
  if (!index) indexes.set(boxes, (index = new BoxIndex(boxes, area)));
  return index;
}

function pack(boxes: readonly Box[]): Float64Array {
  const packed = new Float64Array(boxes.length * 4);
  boxes.forEach(({ x, y, width, height }, i) => packed.set([x, y, width / 2, height / 2], i * 4));
  return packed;
}
