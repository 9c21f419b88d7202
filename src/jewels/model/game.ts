import { isRecord, showValue } from '../../core/options';
import type { Seed } from '../../core/random';
import { JewelsError } from './error';
import { GridModel } from './grid-model';
import { resolveGameRules, type Rules } from './resolve-rules';
import { ruleTable } from './rule-table';
import { scoreFor } from './score';
import type { GameOptions, GameRules, GameStatus, GridCell, Move, Position, Step } from './types';

/** With few kinds on a large board a cascade need never end, so one this long ends in a reshuffle. */
export const MAX_CASCADE = 30;

/** A game of match-3 with no view and no clock of its own. */
export interface Game<T extends GridCell = GridCell> {
  /** The board. A restart replaces it. */
  readonly grid: GridModel<T>;
  readonly status: GameStatus;
  readonly score: number;
  /** Swaps accepted so far. */
  readonly moves: number;
  /** Null with no `moveLimit`. */
  readonly movesLeft: number | null;
  /** In seconds; null with no `timeLimit`. */
  readonly timeLeft: number | null;
  /** Plays a whole move and returns its steps. If the swap is refused, nothing changes and there are none. */
  play(from: Position, to: Position): Step<T>[];
  /** Begins a move, to be resolved by `step`. If it makes no match, nothing changes and it returns false. */
  swap(from: Position, to: Position): boolean;
  /** Resolves one stage of the move. Returns null once the board has settled. */
  step(): Step<T> | null;
  /** The move that matches the most jewels, or null unless the game is `ready`. */
  hint(): Move | null;
  /** Spends time against `timeLimit`. A move in progress still finishes and scores. */
  passTime(seconds: number): void;
  /** Scores and limits apply at once, and the board's rules at the next restart. `undefined` restores a default. */
  setRules(changes: GameRules): void;
  /** Starts again, on the same board unless given a new seed. */
  restart(seed?: Seed): void;
}

function needsShuffle<T extends GridCell>(grid: GridModel<T>): boolean {
  return !grid.hasMove() || grid.findMatches().length > 0;
}

export function createGame<T extends GridCell = GridCell>(options: GameOptions<T> = {}): Game<T> {
  const { createCell, ...first } = options ?? {};
  let given: GameRules = isRecord(options as unknown) ? first : options;
  let rules: Rules = resolveGameRules(given);
  let grid = dealGrid();
  let [score, moves, seconds, cascade] = [0, 0, 0, 0];
  let dropping = false;

  function dealGrid(): GridModel<T> {
    const dealt = new GridModel<T>({ ...given, createCell });
    // Only a level can need this.
    if (rules.level && needsShuffle(dealt)) dealt.shuffle();
    return dealt;
  }

  function changeRules(changes: GameRules): void {
    const next = isRecord(changes as unknown) ? { ...given, ...changes } : changes;
    rules = resolveGameRules(next);
    given = next;
  }

  const isSpent = (): boolean => game.movesLeft === 0 || game.timeLeft === 0;

  const game: Game<T> = {
    get grid() {
      return grid;
    },
    get status() {
      return dropping ? 'dropping' : isSpent() ? 'over' : 'ready';
    },
    get score() {
      return score;
    },
    get moves() {
      return moves;
    },
    get movesLeft() {
      return rules.moveLimit > 0 ? Math.max(0, rules.moveLimit - moves) : null;
    },
    get timeLeft() {
      return rules.timeLimit > 0 ? Math.max(0, rules.timeLimit - seconds) : null;
    },

    play(from, to) {
      const steps: Step<T>[] = [];
      if (game.swap(from, to)) for (let step = game.step(); step; step = game.step()) steps.push(step);
      return steps;
    },

    swap(from, to) {
      if (game.status !== 'ready' || !grid.isMove(from, to)) return false;
      grid.swap(from, to);
      moves++;
      cascade = 0;
      dropping = true;
      return true;
    },

    step() {
      if (!dropping) return null;
      const groups = grid.findMatches();
      if (groups.length > 0 && cascade < MAX_CASCADE) {
        const added = grid.remove(groups.flat());
        const matches = groups.map((cells) => ({
          cells,
          imageIndex: cells[0].imageIndex,
          points: scoreFor(cells.length, rules),
          cascade,
        }));
        for (const match of matches) score += match.points;
        cascade++;
        return { type: 'match', matches, added };
      }
      if (!isSpent() && (groups.length > 0 || !grid.hasMove())) {
        grid.shuffle();
        return { type: 'shuffle' };
      }
      dropping = false;
      return null;
    },

    hint() {
      return game.status === 'ready' ? (grid.findMoves()[0] ?? null) : null;
    },

    passTime(passed) {
      if (!(Number.isFinite(passed) && passed >= 0)) {
        throw new JewelsError(`passTime needs 0 or more seconds, but got ${showValue(passed)}.`);
      }
      if (game.status !== 'over' && rules.timeLimit > 0)
        seconds = Math.min(rules.timeLimit, seconds + passed);
    },

    setRules(changes) {
      const wasOver = game.status === 'over';
      changeRules(changes);
      // A higher limit brings a game back, whose last move may have left nothing to play.
      if (wasOver && !isSpent() && needsShuffle(grid)) grid.shuffle();
    },

    restart(seed = given.seed ?? ruleTable.seed.default) {
      changeRules({ seed });
      grid = dealGrid();
      score = moves = seconds = 0;
      dropping = false;
    },
  };
  return game;
}
