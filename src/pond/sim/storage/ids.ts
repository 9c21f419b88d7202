import { PondError } from '../config/pond-error';
import type { World } from '../world';

/** Ids are kept in `Int32Array`s. */
export const MAX_ID = 0x7fffffff;

type Kind = keyof World['lastId'];

/** Ids are never used twice, so a kind that has had its last one makes no more of itself. */
export function hasId({ lastId }: World, kind: Kind): boolean {
  return lastId[kind] < MAX_ID;
}

/** Call it before changing anything, as it may refuse. */
export function takeId(world: World, kind: Kind): number {
  if (hasId(world, kind)) return ++world.lastId[kind];
  throw new PondError(`This pond has used all ${MAX_ID} of its ${kind} ids. Reset it to add more.`, [], {
    code: 'tooLarge',
  });
}
