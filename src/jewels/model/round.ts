import type { Tally } from './goal';
import { boardOf, makeSpecial, type GridModel } from './grid-model';
import type { Rules } from './resolve-rules';
import { multiplierFor, scoreFor } from './score';
import { planClearing, type Swap } from './specials';
import type { GridCell, MatchStep, Move, Position } from './types';

/** With few kinds on a large board a cascade need never end, so one this long ends in a reshuffle. */
export const MAX_CASCADE = 30;

/** One deal of a game: its board, its ice, and all that has been cleared from it. */
export class Round<T extends GridCell> implements Tally {
  score = 0;
  readonly collected: number[] = [];
  readonly ice: { melted: number; total: number };
  /** Replaced whenever any melts. */
  layers: readonly number[];
  readonly moves: Move[] = [];
  private readonly makesSpecials: boolean;
  private cascade = 0;
  private lastSwap: Swap | undefined;

  constructor(
    readonly grid: GridModel<T>,
    { ice, specials }: Rules,
  ) {
    this.layers = ice;
    this.ice = { melted: 0, total: ice.reduce((sum, layers) => sum + layers, 0) };
    this.makesSpecials = specials;
  }

  swap(from: Position, to: Position): void {
    const placeOf = ({ x, y }: Position): number => y * this.grid.columns + x;
    // Positions are copied first, as they may be the very cells that are about to move.
    const move = { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } };
    this.grid.swap(from, to);
    this.moves.push(move);
    this.lastSwap = { from: placeOf(move.from), to: placeOf(move.to) };
    this.cascade = 0;
  }

  /** Takes away every match and all that its specials reach, and fills the gaps. Null if there is nothing to take. */
  clear(rules: Rules): MatchStep<T> | null {
    const { grid, cascade } = this;
    if (cascade >= MAX_CASCADE) return null;
    const swap = cascade === 0 ? this.lastSwap : undefined;
    const { groups, shots, places } = planClearing(boardOf(grid), this.makesSpecials, swap);
    if (places.length === 0) return null;

    const cells = grid.getCells() as T[];
    const positionOf = (place: number): Position => ({ x: cells[place].x, y: cells[place].y });
    const multiplier = multiplierFor(cascade, rules.cascadeMultiplier);
    const matches = groups.map(({ places, made }) => ({
      // The jewel that stays may fall, so a copy keeps the place where it matched.
      cells: places.map((place) => (place === made?.place ? { ...cells[place] } : cells[place])),
      imageIndex: cells[places[0]].imageIndex,
      points: Math.round(scoreFor(places.length, rules) * multiplier),
      cascade,
      ...(made && { made: { special: made.special, at: positionOf(made.place) } }),
    }));
    const firings = shots.map(({ special, place, radius, wave, places }) => ({
      ...{ special, radius, wave },
      at: positionOf(place),
      cells: places.map((taken) => cells[taken]),
      points: Math.round(places.length * rules.extraScore * multiplier),
    }));
    const melted = this.melt(places).map(positionOf);
    for (const { points } of [...matches, ...firings]) this.score += points;
    for (const { imageIndex } of places.map((place) => cells[place]))
      this.collected[imageIndex] = (this.collected[imageIndex] ?? 0) + 1;

    for (const { made } of groups) if (made) makeSpecial(cells[made.place], made.special);
    const staying = new Set(groups.map(({ made }) => made?.place));
    const added = grid.remove(places.filter((place) => !staying.has(place)).map(positionOf));
    this.cascade++;
    return { type: 'match', matches, firings, melted, multiplier, added };
  }

  /** Returns the places that had ice. */
  private melt(places: readonly number[]): number[] {
    const iced = new Set(places.filter((place) => this.layers[place] > 0));
    if (iced.size > 0) this.layers = this.layers.map((layers, place) => layers - Number(iced.has(place)));
    this.ice.melted += iced.size;
    return [...iced];
  }
}
