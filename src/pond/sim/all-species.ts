import { duckSpecies } from './ducks/species';
import { koiSpecies } from './koi/species';
import { lilySpecies } from './lilies/species';
import { pikeSpecies } from './pike/species';
import type { Species } from './species';

/** A new one goes last: each finds its first places among those before it, so the order is part of every run. */
export const ALL_SPECIES: readonly Species[] = [lilySpecies, duckSpecies, koiSpecies, pikeSpecies];
