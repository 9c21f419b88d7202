import { TICKS_PER_SECOND } from './tick';

export const MAX_SPEED = 100;
/** A longer gap between frames is a stall, and is not made up. */
const MAX_FRAME_MS = 100;
/** Ticks may take this long in any frame, or this share of a long one. A share below 1 cannot spiral. */
const BUDGET_MS = 8;
const BUDGET_SHARE = 0.4;
/** Keeps frames that add up to a whole tick from falling a rounding error short of it. */
const SLACK = 1e-6;

/** Turns frames of any length into ticks of one length. */
export class Clock {
  /** Simulated seconds to each real second. */
  speed = 1;
  /** The part of a tick that is owed, from 0 to 1: how far to draw between the last two ticks. */
  alpha = 0;
  private lastFrameAt = NaN;

  /**
   * @param tick Runs one tick, and returns false to have no more in this frame.
   * @param timer Measures the time that ticks take, in ms.
   */
  constructor(
    private readonly tick: () => boolean,
    private readonly timer: { now(): number },
  ) {}

  /** Forgets the last frame, so that the time until the next one is not caught up. */
  rest(): void {
    this.lastFrameAt = NaN;
  }

  /** Runs the ticks due by a frame's timestamp. Those that do not fit the budget are dropped, never owed. */
  frame(now: number): void {
    const gap = now - this.lastFrameAt;
    this.lastFrameAt = now;
    if (!(gap > 0)) return;
    const elapsed = Math.min(gap, MAX_FRAME_MS);
    const owed = this.alpha + (elapsed * this.speed * TICKS_PER_SECOND) / 1000;
    const due = Math.floor(owed + SLACK);
    this.alpha = Math.max(0, owed - due);
    const deadline = this.timer.now() + Math.max(BUDGET_MS, elapsed * BUDGET_SHARE);
    for (let done = 1; done <= due; done++) {
      if (!this.tick() || (done < due && this.timer.now() > deadline)) return;
    }
  }
}
