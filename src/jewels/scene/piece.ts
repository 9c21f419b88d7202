import { SpringValue } from '../../stage/springs';
import type { Position } from '../model/types';
import type { Fall } from '../runtime/falls';
import { samePlace, type Jewel } from '../runtime/types';

/** A spring keeps whatever its last motion set, so each of these sets everything. */
const feel = (tension: number, friction: number, clamp = false) =>
  ({ tension, friction, clamp, precision: 0.003 }) as const;
export type Feel = ReturnType<typeof feel>;

export const FOLLOW = feel(2200, 85);
export const SLIDE = feel(700, 44);
export const RECOIL = feel(480, 19);
export const WANDER = feel(60, 13);
const LIFT = feel(520, 22);
const LAND = feel(620, 17);
const GROW = feel(340, 21);

/** One jewel on the screen, and the springs that move it. */
export class Piece {
  readonly x: SpringValue<number>;
  readonly y: SpringValue<number>;
  readonly size: SpringValue<number>;
  readonly lift: SpringValue<number>;
  /** Above 0 it is flattened by a landing, and below 0 it hops. */
  readonly squash: SpringValue<number>;
  /** While it slides in, the line above which it is hidden. */
  ceiling: number | undefined;
  private target: Position;
  private lifted = false;
  private isFalling = false;

  constructor(
    public jewel: Jewel,
    onChange: () => void,
  ) {
    const spring = (value: number): SpringValue<number> => new SpringValue(value, { onChange });
    this.x = spring(jewel.x);
    this.y = spring(jewel.y);
    this.size = spring(1);
    this.lift = spring(0);
    this.squash = spring(0);
    this.target = jewel;
  }

  moveTo(target: Position, config: Feel, delay = 0): void {
    if (samePlace(this.target, target)) return;
    this.catchUp();
    if (target.x !== this.target.x) void this.x.start(target.x, { config, delay });
    if (target.y !== this.target.y) void this.y.start(target.y, { config, delay });
    this.target = target;
  }

  setLifted(lifted: boolean): void {
    if (lifted !== this.lifted) void this.lift.start(Number(lifted), { config: LIFT });
    this.lifted = lifted;
  }

  appear(delay: number): void {
    this.size.set(0);
    void this.size.start(1, { config: GROW, delay });
  }

  /** A new jewel is given the `ceiling` of its column to come out from. */
  fall({ from, tension, delayMs }: Fall, ceiling?: number): void {
    if (ceiling !== undefined) this.y.set(from);
    this.ceiling = ceiling;
    this.isFalling = true;
    this.target = { x: this.target.x, y: this.jewel.y };
    const force = Math.min(1, 0.5 + (this.jewel.y - from) * 0.15);
    void this.y
      .start(this.jewel.y, { config: feel(tension, 0, true), delay: delayMs })
      .then(({ finished }) => {
        if (!finished || this.y.get() !== this.jewel.y) return;
        this.ceiling = undefined;
        this.isFalling = false;
        void this.squash.start({ from: force, to: 0, config: LAND });
      });
  }

  /** Springs run slow when frames are scarce, and the game does not wait. This ends a fall that is overdue. */
  catchUp(): void {
    if (this.isFalling) this.finish();
  }

  /** Jumps to the end of every motion. */
  finish(): void {
    this.stop();
    this.x.set(this.target.x);
    this.y.set(this.target.y);
    this.size.set(1);
    this.lift.set(Number(this.lifted));
    this.squash.set(0);
    this.isFalling = false;
    this.ceiling = undefined;
  }

  stop(): void {
    for (const spring of this.springs()) spring.stop(true);
  }

  private springs(): SpringValue<number>[] {
    return [this.x, this.y, this.size, this.lift, this.squash];
  }
}
