interface Timed {
  readonly tick: number;
}

/** Moments of a run of any length, in bounded memory: when it is full, every other one goes. The first stays. */
export class Thinned<Item extends Timed> {
  /** In order of tick. Replaced on every change, so that a reader can tell by identity. */
  items: readonly Item[] = [];
  private interval: number;

  /**
   * @param finest The ticks between moments while there is room.
   * @param capacity The most that their weights may add up to.
   */
  constructor(
    private readonly finest: number,
    private readonly capacity: number,
    private readonly weigh: (item: Item) => number = () => 1,
  ) {
    this.interval = finest;
  }

  wants(tick: number): boolean {
    return tick % this.interval === 0 && this.latestBy(tick)?.tick !== tick;
  }

  /** Each replaces any other of its tick. */
  add(...added: Item[]): void {
    const ticks = new Set(added.map(({ tick }) => tick));
    let items = [...this.items.filter(({ tick }) => !ticks.has(tick)), ...added].sort(
      (a, b) => a.tick - b.tick,
    );
    while (items.length > 2 && items.reduce((sum, item) => sum + this.weigh(item), 0) > this.capacity) {
      this.interval *= 2;
      items = items.filter((item, index) => index === 0 || item.tick % this.interval === 0);
    }
    this.items = items;
  }

  latestBy(tick: number): Item | undefined {
    return this.items.findLast((item) => item.tick <= tick);
  }

  /** Forgets a future that will not happen. The room that it frees is used for finer moments. */
  keepOnly(kept: (item: Item) => boolean): void {
    const before = this.items.length;
    this.items = this.items.filter(kept);
    for (let room = before / this.items.length; room >= 2 && this.interval > this.finest; room /= 2) {
      this.interval /= 2;
    }
  }
}
