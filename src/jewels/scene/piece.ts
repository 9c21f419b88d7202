import { Spring, type SpringConfig } from '../../stage/spring';
import type { Position } from '../model/types';
import { samePlace, type Fall, type Jewel } from '../runtime/types';

const springy = (tension: number, friction: number): SpringConfig => ({
  tension,
  friction,
  precision: 0.003,
});

export const FOLLOW = springy(2200, 85);
export const SLIDE = springy(700, 44);
export const RECOIL = springy(480, 19);
export const WANDER = springy(60, 13);
const LIFT = springy(520, 22);
const LAND = springy(620, 17);
const GROW = springy(340, 21);

/** One jewel on the screen, and the springs that move it. */
export class Piece {
  readonly x: Spring;
  readonly y: Spring;
  readonly size = new Spring(1);
  readonly lift = new Spring(0);
  /** Above 0 it is flattened by a landing, and below 0 it hops. */
  readonly squash = new Spring(0);
  /** While it slides in, the line above which it is hidden. */
  ceiling: number | undefined;
  private target: Position;
  private lifted = false;
  private isFalling = false;

  constructor(public jewel: Jewel) {
    this.x = new Spring(jewel.x);
    this.y = new Spring(jewel.y);
    this.target = jewel;
  }

  moveTo(target: Position, config: SpringConfig, delayMs = 0): void {
    if (samePlace(this.target, target)) return;
    this.catchUp();
    if (target.x !== this.target.x) this.x.start(target.x, config, { delayMs });
    if (target.y !== this.target.y) this.y.start(target.y, config, { delayMs });
    this.target = target;
  }

  setLifted(lifted: boolean): void {
    if (lifted !== this.lifted) this.lift.start(Number(lifted), LIFT);
    this.lifted = lifted;
  }

  appear(delayMs: number): void {
    this.size.set(0);
    this.size.start(1, GROW, { delayMs });
  }

  /** A new jewel is given the `ceiling` of its column to come out from. */
  fall({ from, tension, delayMs }: Fall, ceiling?: number): void {
    if (ceiling !== undefined) this.y.set(from);
    this.ceiling = ceiling;
    this.isFalling = true;
    this.target = { x: this.target.x, y: this.jewel.y };
    const force = Math.min(1, 0.5 + (this.jewel.y - from) * 0.15);
    const onRest = (): void => {
      this.ceiling = undefined;
      this.isFalling = false;
      this.squash.value = force;
      this.squash.start(0, LAND);
    };
    this.y.start(this.jewel.y, { ...springy(tension, 0), clamp: true }, { delayMs, onRest });
  }

  /** Returns whether it needs another frame. */
  advance(elapsedMs: number): boolean {
    // The squash goes before the fall that starts it, so that a landing is first seen at its flattest.
    const springs = [this.squash, this.x, this.y, this.size, this.lift];
    for (const spring of springs) spring.advance(elapsedMs);
    return springs.some((spring) => spring.needsFrames);
  }

  /** Springs run slow when frames are scarce, and the game does not wait. This ends a fall that is overdue. */
  catchUp(): void {
    if (this.isFalling) this.finish();
  }

  /** Jumps to the end of every motion. */
  finish(): void {
    this.x.set(this.target.x);
    this.y.set(this.target.y);
    this.size.set(1);
    this.lift.set(Number(this.lifted));
    this.squash.set(0);
    this.isFalling = false;
    this.ceiling = undefined;
  }
}
