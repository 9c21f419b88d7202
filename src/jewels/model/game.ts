import { isRecord, showValue } from '../../core/options';
import type { Seed } from '../../core/random';
import { JewelsError } from './error';
import { measureGoal } from './goal';
import { GridModel } from './grid-model';
import { resolveGameRules, type Rules } from './resolve-rules';
import { Round } from './round';
import { ruleTable } from './rule-table';
import type {
  GameOptions,
  GameRules,
  GameStatus,
  GoalProgress,
  GridCell,
  Move,
  Position,
  Step,
} from './types';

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
  /** Null with no `hintLimit`. */
  readonly hintsLeft: number | null;
  /** Whether the goal is met, once the board has settled. */
  readonly won: boolean;
  /** Each part of the goal, with what is left of it. */
  readonly goals: readonly GoalProgress[];
  /** The layers of ice at each place, row by row. */
  readonly ice: readonly number[];
  /** The moves so far, which `replayGame` can play again. */
  readonly history: readonly Move[];
  /** Plays a whole move and returns its steps. If the swap is refused, nothing changes and there are none. */
  play(from: Position, to: Position): Step<T>[];
  /** Begins a move, to be resolved by `step`. If it is no move, nothing changes and it returns false. */
  swap(from: Position, to: Position): boolean;
  /** Resolves one stage of the move. Returns null once the board has settled. */
  step(): Step<T> | null;
  /** The move that clears the most jewels, or null unless the game is `ready` and has a hint left. Asking again is free. */
  hint(): Move | null;
  /** Spends time against `timeLimit`. A move in progress still finishes and scores. */
  passTime(seconds: number): void;
  /** Scores, limits and the goal apply at once, and the board's rules at the next restart. `undefined` restores a default. */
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
  let round = deal();
  let seconds = 0;
  /** The moves before which a hint was given. */
  const hinted = new Set<number>();
  let dropping = false;

  function deal(): Round<T> {
    const dealt = new GridModel<T>({ ...given, createCell });
    // Only a level can need this.
    if (rules.level && needsShuffle(dealt)) dealt.shuffle();
    return new Round(dealt, rules);
  }

  function changeRules(changes: GameRules): void {
    const next = isRecord(changes as unknown) ? { ...given, ...changes } : changes;
    rules = resolveGameRules(next);
    given = next;
  }

  function isGoalMet(): boolean {
    const { goals } = game;
    // Ice that only the next deal will bring has not been cleared.
    return goals.length > 0 && goals.every(({ needed, left }) => needed > 0 && left === 0);
  }

  const isSpent = (): boolean => game.movesLeft === 0 || game.timeLeft === 0 || isGoalMet();

  const game: Game<T> = {
    get grid() {
      return round.grid;
    },
    get status() {
      return dropping ? 'dropping' : isSpent() ? 'over' : 'ready';
    },
    get score() {
      return round.score;
    },
    get moves() {
      return round.moves.length;
    },
    get movesLeft() {
      return rules.moveLimit > 0 ? Math.max(0, rules.moveLimit - game.moves) : null;
    },
    get timeLeft() {
      return rules.timeLimit > 0 ? Math.max(0, rules.timeLimit - seconds) : null;
    },
    get hintsLeft() {
      return rules.hintLimit >= 0 ? Math.max(0, rules.hintLimit - hinted.size) : null;
    },
    get won() {
      return !dropping && isGoalMet();
    },
    get goals() {
      return measureGoal(rules.goal, round);
    },
    get ice() {
      return round.layers;
    },
    get history() {
      return [...round.moves];
    },

    play(from, to) {
      const steps: Step<T>[] = [];
      if (game.swap(from, to)) for (let step = game.step(); step; step = game.step()) steps.push(step);
      return steps;
    },

    swap(from, to) {
      if (game.status !== 'ready' || !round.grid.isMove(from, to)) return false;
      round.swap(from, to);
      dropping = true;
      return true;
    },

    step() {
      if (!dropping) return null;
      const cleared = round.clear(rules);
      if (cleared) return cleared;
      if (!isSpent() && needsShuffle(round.grid)) {
        round.grid.shuffle();
        return { type: 'shuffle' };
      }
      dropping = false;
      return null;
    },

    hint() {
      if (game.status !== 'ready' || (game.hintsLeft === 0 && !hinted.has(game.moves))) return null;
      hinted.add(game.moves);
      return round.grid.findMoves()[0] ?? null;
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
      // A higher limit or goal brings a game back, whose last move may have left nothing to play.
      if (wasOver && !isSpent() && needsShuffle(round.grid)) round.grid.shuffle();
    },

    restart(seed = given.seed ?? ruleTable.seed.default) {
      changeRules({ seed });
      round = deal();
      seconds = 0;
      hinted.clear();
      dropping = false;
    },
  };
  return game;
}
