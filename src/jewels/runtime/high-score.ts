import { isRecord } from '../../core/options';

const VERSION = 1;

/** The best score under one localStorage key. Where storage fails, or there is no key, it lives in memory. */
export class HighScore {
  value = 0;

  constructor(readonly key = '') {
    this.value = this.read().score;
  }

  /** Storage is read again first, because another tab may have done better since. */
  record(score: number): void {
    const stored = this.read();
    this.value = Math.max(this.value, stored.score, score);
    if (!this.key || stored.isNewer || this.value === stored.score) return;
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, score: this.value }));
    } catch {
      // Full or forbidden.
    }
  }

  /** Follows other tabs. Two that write at the same moment can leave the lower score, which this puts right. */
  follow({ key, newValue }: StorageEvent): void {
    if (key === this.key && newValue !== null && this.read().score > 0) this.record(0);
  }

  private read(): { score: number; isNewer?: boolean } {
    try {
      const stored: unknown = this.key && JSON.parse(localStorage.getItem(this.key) ?? 'null');
      if (!isRecord(stored)) return { score: 0 };
      const score = Number.isSafeInteger(stored.score) ? Math.max(0, stored.score as number) : 0;
      // What a later version of this package wrote is not ours to replace.
      return { score, isNewer: Number(stored.version) > VERSION };
    } catch {
      return { score: 0 };
    }
  }
}
