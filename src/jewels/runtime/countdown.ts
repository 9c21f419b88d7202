import type { Game } from '../model/game';

/** Spends real time against a game's limit, and wakes only when the seconds on show change. */
export class Countdown {
  private since: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly game: Pick<Game, 'timeLeft' | 'passTime'>,
    private readonly onSecond: () => void,
  ) {}

  /** Charges the time so far to the game, and stops. */
  stop(): void {
    clearTimeout(this.timer);
    if (this.since !== undefined) this.game.passTime(Math.max(0, performance.now() - this.since) / 1000);
    this.since = undefined;
  }

  start(): void {
    this.stop();
    const { timeLeft } = this.game;
    if (!timeLeft) return;
    this.since = performance.now();
    this.timer = setTimeout(this.onSecond, Math.ceil((timeLeft % 1 || 1) * 1000));
  }
}
