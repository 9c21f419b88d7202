import { TICKS_PER_SECOND } from '../../core/tick';
import { runtimeOf, type Runtime } from '../../pond/runtime/runtime';
import { pondOf } from '../../pond/sim/api/pond';
import type { Run } from './run';
import { inSlices } from './slices';

const PULSE_MS = 250;
/** The speed reached is measured over this long. */
const PACE_MS = 2000;

/** Gives a run its clock, and takes it to any moment without holding up the page. */
export class Player {
  /** The first one's clock steps both ponds. The second only keeps its view drawing. */
  readonly runtimes: readonly Runtime[];
  /** The tick that it is making for, while that takes a while. */
  target: number | null = null;
  /** Pond seconds to each real second lately, or null if not known. */
  reached: number | null = null;
  private seeking: AbortController | undefined;
  private paceFrom: { at: number; ticks: number } | undefined;
  private ticks = 0;
  private waiting: (() => void)[] = [];

  constructor(readonly run: Run) {
    const [first, second] = (this.runtimes = run.engines.map((engine) => runtimeOf(pondOf(engine))));
    first.tick = () => {
      if (this.target !== null) return;
      run.step();
      this.ticks++;
    };
    second.tick = () => {};
    first.setPlaying(false);
    second.setPlaying(false);
    first.subscribe(() => {
      second.setPlaying(first.playing);
      second.notify();
      this.measurePace();
    });
  }

  get clock(): Runtime {
    return this.runtimes[0];
  }

  setSpeed(speed: number): void {
    for (const runtime of this.runtimes) runtime.setSpeed(speed);
    [this.paceFrom, this.reached] = [undefined, null];
    this.clock.notify();
  }

  /** Changes the run, or throws and leaves it alone. A seek ends where it has got to. */
  change(action: (run: Run) => void): void {
    action(this.run);
    this.waiting = [];
    this.stopSeeking();
  }

  /** Acts now, or when the seek ends: a slider moved on the way is meant for the moment asked for. */
  whenStill(action: () => void): void {
    if (this.target === null) action();
    else this.waiting.push(action);
  }

  /** Goes on by whole seconds from the last whole second, so that two students can stop at the same tick. */
  skip(seconds: number): Promise<boolean> {
    const from = Math.floor((this.target ?? this.run.tick) / TICKS_PER_SECOND);
    return this.seek((from + seconds) * TICKS_PER_SECOND);
  }

  /** Resolves true on arrival, and false if something else came first. Rejects if a custom rule throws. */
  async seek(tick: number): Promise<boolean> {
    this.seeking?.abort();
    const { signal } = (this.seeking = new AbortController());
    const { run, clock } = this;
    // Only time spent stepping counts, or on a slow device showing the progress would crowd out making it.
    let worked = 0;
    this.target = tick;
    try {
      run.approach(tick);
      clock.notify();
      await inSlices(() => {
        if (run.tick >= tick) return false;
        const began = performance.now();
        run.step();
        worked += performance.now() - began;
        if (worked < PULSE_MS) return true;
        worked = 0;
        clock.notify();
        return true;
      }, signal);
      return !signal.aborted;
    } finally {
      if (!signal.aborted) this.stopSeeking();
    }
  }

  stopSeeking(): void {
    this.seeking?.abort();
    [this.target, this.paceFrom] = [null, undefined];
    for (const action of this.waiting.splice(0)) action();
    this.clock.notify();
  }

  private measurePace(): void {
    const [at, from] = [performance.now(), this.paceFrom];
    if (!this.clock.playing || this.target !== null) {
      [this.paceFrom, this.reached] = [undefined, null];
    } else if (!from || at - from.at >= PACE_MS) {
      // A much longer gap was spent out of sight, at rest.
      const ticksAMs = from && at - from.at < PACE_MS * 2 ? (this.ticks - from.ticks) / (at - from.at) : null;
      this.reached = ticksAMs && (ticksAMs * 1000) / TICKS_PER_SECOND;
      this.paceFrom = { at, ticks: this.ticks };
    }
  }
}
