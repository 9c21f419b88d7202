import { Clock, MAX_SPEED } from '../../core/clock';
import { clamp } from '../../core/maths';
import { scheduleFrames, STEP } from '../../stage/frames';
import type { Engine } from '../sim/api/engine';
import { engineOf } from '../sim/api/pond';
import type { Pond, PondStats } from '../sim/api/types';
import type { PondView } from './view';

/** A pond with a clock. */
export interface PondHandle extends Pond {
  /** False after `pause()`. A playing pond still waits while nobody can see it. */
  readonly playing: boolean;
  /** Goes on from where it was paused. */
  play(): void;
  /** Stops the clock. `step()` and every other method still work. */
  pause(): void;
}

/** Something that keeps the pond's clock going: a hook, or a view, which also holds it while out of sight. */
export interface Keeper {
  readonly view?: PondView;
  readonly inSight?: boolean;
  /** Told of what a rule or listener threw. */
  report(error: Error): void;
}

const PULSE_MS = 250;
const MAX_FAILURES = 10;
const runtimes = new WeakMap<Pond, Runtime>();

/** The one runtime of a pond. The first call gives the pond its `play` and `pause`. */
export function runtimeOf(pond: Pond): Runtime {
  return runtimes.get(pond) ?? new Runtime(pond);
}

/** The live pond: it steps the engine in frames, and tells subscribers a few times a second. */
export class Runtime {
  readonly engine: Engine;
  readonly pond: PondHandle;
  playing = true;
  /** Goes up whenever subscribers are told. */
  version = 0;
  /** Runs one tick. Replace it to do more each tick, such as to step a second pond. */
  tick = (): void => this.engine.step(1);
  private readonly clock: Clock;
  private readonly keepers: Keeper[] = [];
  private readonly listeners = new Set<() => void>();
  private summary: PondStats | undefined;
  private running = false;
  private pulseAt = 0;
  private failuresInARow = 0;

  constructor(pond: Pond) {
    this.engine = engineOf(pond);
    runtimes.set(pond, this);
    this.clock = new Clock(() => {
      this.tick();
      this.failuresInARow = 0;
      return this.running;
    }, performance);
    this.engine.onChange = this.notify;
    const { step } = pond;
    this.pond = Object.defineProperty(pond, 'playing', { get: () => this.playing }) as PondHandle;
    this.pond.play = () => this.setPlaying(true);
    this.pond.pause = () => this.setPlaying(false);
    this.pond.step = (ticks) => {
      step(ticks);
      // Whoever steps by hand expects to see that very tick.
      if (!this.running) for (const { view } of this.keepers) if (view) view.alpha = 1;
      this.notify();
    };
  }

  get speed(): number {
    return this.clock.speed;
  }

  /** Pond seconds to each real second. A device that cannot keep up runs as fast as it can. */
  setSpeed(speed: number): void {
    this.clock.speed = clamp(speed || 0, 0, MAX_SPEED);
    this.refresh();
  }

  setPlaying(playing: boolean): void {
    if (playing === this.playing) return;
    this.playing = playing;
    this.refresh();
    this.notify();
  }

  /** The clock runs only while something keeps it, until the returned function is called. */
  keep(keeper: Keeper): () => void {
    this.keepers.push(keeper);
    globalThis.document?.addEventListener('visibilitychange', this.refresh);
    this.refresh();
    return () => {
      this.keepers.splice(this.keepers.indexOf(keeper), 1);
      if (!this.keepers.length) globalThis.document?.removeEventListener('visibilitychange', this.refresh);
      this.refresh();
    };
  }

  /** The listener hears of each input, hand step, play and pause at once, and of time a few times a second. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** The same object until subscribers are next told. */
  readonly stats = (): PondStats => (this.summary ??= this.pond.stats());

  /** Tells subscribers now. Call it after stepping the engine directly. */
  readonly notify = (): void => {
    this.version++;
    this.summary = undefined;
    for (const listener of this.listeners) listener();
  };

  private readonly refresh = (): void => {
    const { keepers, playing, running } = this;
    const watched =
      keepers.some((keeper) => keeper.inSight) || keepers.every((keeper) => keeper.inSight !== false);
    this.running = playing && keepers.length > 0 && watched && !globalThis.document?.hidden;
    for (const { view } of keepers) if (view) Object.assign(view, { playing, speed: this.speed });
    if (this.running !== running) this.clock.rest();
    scheduleFrames(STEP, this.frame, this.running);
    // The last pulse may be up to a quarter of a second old.
    if (running && !this.running && playing) this.notify();
  };

  private readonly frame = (now: number): boolean => {
    try {
      this.clock.frame(now);
    } catch (error) {
      // One bad listener need not stop the pond, but a rule that throws in every tick does.
      if (++this.failuresInARow >= MAX_FAILURES) this.setPlaying(false);
      for (const keeper of this.keepers)
        keeper.report(error instanceof Error ? error : new Error(`${error}`));
    }
    for (let i = 0; i < this.keepers.length; i++) {
      const { view } = this.keepers[i];
      if (view) view.alpha = this.clock.alpha;
    }
    if (Math.abs(now - this.pulseAt) >= PULSE_MS) {
      this.pulseAt = now;
      this.notify();
    }
    return this.running;
  };
}
