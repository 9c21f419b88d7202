import { Random, type Seed } from '../../../core/random';

export type Streams<Name extends string> = Readonly<Record<Name, Random>>;

/** A stream's name is part of its seed and its key in a save, so it can never change. */
export function createStreams<Name extends string>(seed: Seed, names: readonly Name[]): Streams<Name> {
  return Object.fromEntries(names.map((name) => [name, new Random(seed, name)])) as Streams<Name>;
}
