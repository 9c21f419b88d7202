import { isRecord } from '../../core/options';

const VERSION = 1;

/** Those in use on this page, which gets no `storage` event for its own writes. */
const connected = new Set<HighScore>();

/** The best score under one localStorage key. Where storage fails, or there is no key, it lives in memory. */
export class HighScore {
  key = '';
  value = 0;

  /** @param onChange Is told when another board or tab may have raised it. */
  constructor(private readonly onChange: () => void) {}

  setKey(key: string): void {
    if (key === this.key) return;
    this.key = key;
    this.value = 0;
    this.record(0);
  }

  /** Follows other boards and tabs, until the returned function is called. */
  connect(): () => void {
    // Two tabs that write at the same moment can leave the lower score, which this puts right.
    const onStorage = ({ key, newValue }: StorageEvent): void => {
      if (key !== this.key || newValue === null || this.read().score === 0) return;
      this.record(0);
      this.onChange();
    };
    connected.add(this);
    window.addEventListener('storage', onStorage);
    this.record(0);
    return () => {
      connected.delete(this);
      window.removeEventListener('storage', onStorage);
    };
  }

  /** Storage is read again first, because another tab may have done better since. */
  record(score: number): void {
    const stored = this.read();
    const others = [...connected].filter((other) => other !== this && this.key && other.key === this.key);
    this.value = Math.max(this.value, stored.score, score, ...others.map((other) => other.value));
    if (this.key && !stored.isNewer && this.value > stored.score) this.write();
    for (const other of others) {
      if (other.value >= this.value) continue;
      other.value = this.value;
      other.onChange();
    }
  }

  private write(): void {
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, score: this.value }));
    } catch {
      // Full or forbidden.
    }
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
