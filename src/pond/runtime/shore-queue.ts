import { failure, messageOf } from '../../core/error';
import { ShoresNotLoaded } from '../sim/habitat/drawn-shores';

type Change = () => void;

interface Owner {
  onWaiting(isWaiting: boolean): void;
  report(error: Error): void;
}

/** Makes changes to a pond at once, unless one needs the code for drawn shores. That one, and those after it, wait for it. */
export class ShoreQueue {
  /** Settles once nothing waits. */
  done: Promise<void> | undefined;
  private waiting: Change[] = [];

  constructor(private readonly owner: Owner) {}

  make(change: Change): void {
    if (this.waiting.length) return void this.waiting.push(change);
    try {
      change();
    } catch (error) {
      if (!(error instanceof ShoresNotLoaded)) throw error;
      this.makeOnceLoaded(change);
    }
  }

  makeOnceLoaded(change: Change): void {
    if (this.waiting.push(change) > 1) return;
    this.owner.onWaiting(true);
    this.done = this.load();
  }

  private async load(): Promise<void> {
    const { owner } = this;
    try {
      (await import('../sim/habitat/drawn')).enableDrawnShores();
    } catch (cause) {
      owner.report(
        failure('loadFailed', `The code for the shore could not load. ${messageOf(cause)}`, cause),
      );
    }
    for (const change of this.waiting.splice(0)) {
      try {
        change();
      } catch (error) {
        if (!(error instanceof ShoresNotLoaded)) owner.report(error as Error);
      }
    }
    owner.onWaiting(false);
  }
}
