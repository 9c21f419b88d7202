import type { Random } from '../../../core/random';
import type { Point } from '../api/types';
import type { World } from '../world';

const ATTEMPTS = 12;

type Kind = 'ducks' | 'lilies';

/** What is looking for a place. */
export interface Newcomer {
  /** The stream from which its places are drawn. */
  readonly random: Random;
  readonly radius: number;
  /** How far its centre must be from any solid. */
  readonly clearance: number;
}

/**
 * A random place where a newcomer touches no solid, duck or lily. The attempts are few, so that a full pond
 * costs little; the caller tries again later.
 */
export function findFreeSpot(world: World, { random, radius, clearance }: Newcomer): Point | undefined {
  const { width, height } = world.shore;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const x = random.next() * width;
    const y = random.next() * height;
    if (isFreeSpot(world, x, y, radius, clearance)) return { x, y };
  }
  return undefined;
}

/** For the first of a species, which must appear even if there is no room. */
export function findAnySpot(world: World, newcomer: Newcomer): Point {
  const { terrain, shore } = world;
  const { random, radius, clearance } = newcomer;
  for (let left = terrain.isHasty ? 1 : ATTEMPTS; ; left--) {
    const x = random.next() * shore.width;
    const y = random.next() * shore.height;
    // In a full pond, most places are ruled out by a glance at one cell.
    const isFree =
      !touches(world, 'ducks', x, y, radius, 0) &&
      !touches(world, 'lilies', x, y, radius, 0) &&
      isFreeSpot(world, x, y, radius, clearance);
    if (isFree) return { x, y };
    if (left === 1) return terrain.findWater({ x, y }, radius);
  }
}

function isFreeSpot(world: World, x: number, y: number, radius: number, clearance: number): boolean {
  const { terrain } = world;
  return (
    terrain.probe(x, y, clearance).distance >= Math.min(clearance, terrain.largestRadius) &&
    !touchesAny(world, 'ducks', x, y, radius) &&
    !touchesAny(world, 'lilies', x, y, radius)
  );
}

function touchesAny(world: World, kind: Kind, x: number, y: number, radius: number): boolean {
  // Newcomers take no part in this tick's grazing, unless there are many of them.
  const { count } = world[kind];
  const newcomers = count - world.grazing[kind];
  if (newcomers * newcomers > 16 * count + 256) world.grazing[kind] = count;
  return touches(world, kind, x, y, radius, Infinity);
}

/** Whether a body touches any of a kind. It may miss one whose centre is further off than `sight`. */
function touches(world: World, kind: Kind, x: number, y: number, radius: number, sight: number): boolean {
  const sizes = kind === 'ducks' ? world.ducks.size : undefined;
  const things = sizes ? world.ducks : world.lilies;
  if (things.count === 0) return false;
  const grid = sizes ? world.duckGrid : world.lilyGrid;
  const { lilySize } = world.rules;
  grid.update(things, world.shore);
  const reach = Math.min(sight, radius + (sizes ? grid.largestSize : lilySize) / 2);
  const { x: xs, y: ys } = things;
  const isTouched = (row: number): boolean => {
    const dx = xs[row] - x;
    const dy = ys[row] - y;
    const touch = radius + (sizes ? sizes[row] : lilySize) / 2;
    return dx * dx + dy * dy < touch * touch;
  };
  // Nearest first, since a wide search meets many that it does not touch before one that it does.
  for (let near = grid.cellSize * 2; ; near *= 2) {
    grid.cover(x, y, Math.min(near, reach));
    if (grid.some(isTouched)) return true;
    if (near >= reach) return false;
  }
}
