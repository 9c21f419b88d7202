import type { CheckedRules, ReadLevel } from '../model/levels';
import type { GameRules } from '../model/types';
import { HIGH_SCORE, LEVEL_BESTS, type LevelBests } from './formats';
import { KeptBest } from './kept-best';
import type { LevelState } from './types';

/** What outlasts a game: the level that the player is on, and their best scores and stars. */
export class Progress {
  private list: readonly ReadLevel[] = [];
  private shared: GameRules = {};
  private current: ReadLevel | undefined;
  private readonly highScore: KeptBest<number>;
  private readonly bests: KeptBest<LevelBests>;

  /** @param onChange Is told when another board or tab may have done better. */
  constructor(rules: CheckedRules, onChange: () => void) {
    this.highScore = new KeptBest(HIGH_SCORE, onChange);
    this.bests = new KeptBest(LEVEL_BESTS, onChange);
    this.configure(rules, '');
  }

  connect(): () => void {
    const disconnects = [this.highScore.connect(), this.bests.connect()];
    return () => disconnects.forEach((disconnect) => disconnect());
  }

  /** Stays on the level of the same name, if it can. Otherwise it goes to the first that has not been won. */
  configure({ shared, levels }: CheckedRules, key: string): void {
    const name = key === this.key ? this.current?.name : undefined;
    this.shared = shared;
    this.list = levels;
    this.highScore.setKey(key);
    this.bests.setKey(key && `${key}:levels`);
    const unwon = this.levels.findIndex(({ stars }) => stars === 0);
    this.current = this.list.find((level) => level.name === name) ?? this.list.at(unwon);
  }

  /** Returns false if there is no such level. */
  open(index: number): boolean {
    const level = Number.isInteger(index) ? this.list[index] : undefined;
    this.current = level ?? this.current;
    return level !== undefined;
  }

  get key(): string {
    return this.highScore.key;
  }

  /** Those of the game to be played now. */
  get rules(): GameRules {
    return this.current?.rules ?? this.shared;
  }

  get level(): number | null {
    return this.current ? this.list.indexOf(this.current) : null;
  }

  get levels(): LevelState[] {
    return this.list.map(({ name, tip }) => ({ name, tip, stars: this.bests.value.get(name)?.stars ?? 0 }));
  }

  /** Each level has its own. */
  get bestScore(): number {
    return this.current ? (this.bests.value.get(this.current.name)?.score ?? 0) : this.highScore.value;
  }

  record(score: number, stars = 0): void {
    if (this.current) this.bests.record(new Map([[this.current.name, { stars, score }]]));
    else this.highScore.record(score);
  }
}
