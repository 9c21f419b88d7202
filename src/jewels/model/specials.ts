/** What one stage of a move clears, once special jewels are counted. It only looks at the board. */
import { EMPTY, MIN_RUN, countSwap, findGroups, runsThrough, type Board } from './runs';
import type { Special } from './types';

export interface SpecialBoard extends Board {
  /** Row by row. */
  readonly specials: readonly (Special | undefined)[];
}

/** The places of a swap. The jewel that the player moved is now at `to`. */
export interface Swap {
  readonly from: number;
  readonly to: number;
}

interface Shot {
  readonly special: Special;
  readonly place: number;
  /** How many cells to each side of its place, or of its line. */
  readonly radius: number;
  readonly wave: number;
  /** The kind that a colour clearer takes. Left out, it takes every kind. */
  readonly kind?: number;
  /** What each plain jewel that it takes goes off as. */
  readonly spreads?: Special;
}

export interface Clearing {
  /** Each match, and the special that it leaves behind. */
  readonly groups: readonly { places: number[]; made?: { special: Special; place: number } }[];
  /** Each special that goes off, with the places that nothing before it took. */
  readonly shots: readonly (Shot & { places: number[] })[];
  readonly places: readonly number[];
}

const LINE_RUN = MIN_RUN + 1;
const COLOR_RUN = MIN_RUN + 2;

/** Such a swap is a move even if it makes no match. */
function firesWhenSwapped({ specials, kinds }: SpecialBoard, a: number, b: number): boolean {
  if (kinds[a] === EMPTY || kinds[b] === EMPTY) return false;
  return specials[a] === 'color' || specials[b] === 'color' || Boolean(specials[a] && specials[b]);
}

export function isMove(board: SpecialBoard, a: number, b: number): boolean {
  return firesWhenSwapped(board, a, b) || countSwap(board, a, b) > 0;
}

/** What a swap would clear before anything falls. */
export function planSwap({ columns, kinds, specials }: SpecialBoard, swap: Swap): Clearing {
  const swapped = <Value>(values: readonly Value[]): Value[] =>
    values.map((value, place) =>
      place === swap.from ? values[swap.to] : place === swap.to ? values[swap.from] : value,
    );
  return planClearing({ columns, kinds: swapped(kinds), specials: swapped(specials) }, true, swap);
}

/** @param swap The swap that has just been made, unless this is a cascade. */
export function planClearing(board: SpecialBoard, makesSpecials: boolean, swap?: Swap): Clearing {
  const groups = findGroups(board).map((places) => ({
    places,
    made: makesSpecials ? specialFor(board, places, swap) : undefined,
  }));
  const taken = new Set(groups.flatMap(({ places }) => places));
  const [queue, combined] = swap ? combine(board, swap) : [[], []];
  const setOff = (place: number, wave: number, spread?: Special): void => {
    const special = board.specials[place] ?? spread;
    if (!special || combined.includes(place)) return;
    queue.push({ special, place, wave, radius: Number(special === 'blast'), kind: board.kinds[place] });
  };
  for (const place of taken) setOff(place, 0);

  const shots = [];
  // The loop also visits what is added on the way. A place is taken once, so every chain ends.
  for (const shot of queue) {
    const places = placesOf(board, shot).filter((place) => !taken.has(place));
    places.forEach((place, order) => {
      taken.add(place);
      const lineInTurn = order % 2 === 0 ? 'row' : 'column';
      setOff(place, shot.wave + 1, shot.spreads && (shot.spreads === 'blast' ? 'blast' : lineInTurn));
    });
    shots.push({ ...shot, places });
  }
  return { groups, shots, places: [...taken] };
}

function specialFor(board: SpecialBoard, places: number[], swap?: Swap): Clearing['groups'][number]['made'] {
  // A special in the match goes off, so the new one needs another jewel.
  const plain = places.filter((place) => !board.specials[place]);
  if (places.length < LINE_RUN || plain.length === 0) return undefined;
  const rowOf = (place: number): number => Math.floor(place / board.columns);
  const runs = places.map((place) => {
    const through = runsThrough(board, place);
    const across = through.filter((other) => rowOf(other) === rowOf(place)).length;
    return { place, across, down: through.length - across + 1 };
  });
  const corner = runs.find(({ across, down }) => across > 1 && down > 1);
  const isLong = runs.some(({ across, down }) => Math.max(across, down) >= COLOR_RUN);
  const line = runs[0].across > 1 ? 'row' : 'column';
  const place = [swap?.to, swap?.from, corner?.place].find((best) => plain.includes(best!));
  return {
    special: isLong ? 'color' : corner ? 'blast' : line,
    place: place ?? plain[Math.floor(plain.length / 2)],
  };
}

/** What a swap sets off, and the specials that it uses up in doing so. */
function combine(board: SpecialBoard, { from, to }: Swap): [Shot[], number[]] {
  if (!firesWhenSwapped(board, from, to)) return [[], []];
  const { specials, kinds } = board;
  const count = (special: Special): number => [from, to].filter((at) => specials[at] === special).length;
  if (count('color') === 1) {
    const [place, other] = specials[to] === 'color' ? [to, from] : [from, to];
    return [
      [{ special: 'color', place, wave: 0, radius: 0, kind: kinds[other], spreads: specials[other] }],
      [place],
    ];
  }
  const radius = count('blast');
  const parts: Special[] = count('color') === 2 ? ['color'] : radius === 2 ? ['blast'] : ['row', 'column'];
  return [parts.map((special) => ({ special, place: to, wave: 0, radius })), [from, to]];
}

function placesOf({ columns, kinds }: Board, { special, place, radius, kind }: Shot): number[] {
  const reaches = (other: number): boolean => {
    if (special === 'color') return other === place || kind === undefined || kinds[other] === kind;
    const nearRow = Math.abs(Math.floor(other / columns) - Math.floor(place / columns)) <= radius;
    const nearColumn = Math.abs((other % columns) - (place % columns)) <= radius;
    return special === 'row' ? nearRow : special === 'column' ? nearColumn : nearRow && nearColumn;
  };
  return [...kinds.keys()].filter((other) => kinds[other] !== EMPTY && reaches(other));
}
