/** Each koi is one row of a float texture, which is both its memory here and what the shaders read. */
import { MAX_DOTS } from '../../sim/koi/koi';
import { defineRecord } from '../kit/record';

export const FINS = 6;
/** The paired fins come first. */
export const TAIL = 4;
export const DORSAL = 5;
export const FIN_LINES = 3;
export const LINE_DOTS = 5;

/** One texel of the spine or of a fin. A fin's dots keep their average velocity. */
export const DOT = defineRecord('Dot', { place: 'vec2', velocity: 'vec2' });

export const KOI = defineRecord('Koi', {
  size: 'float',
  width: 'float',
  dots: 'float',
  depth: 'float',
  pattern: 'float',
  gape: 'float',
  opacity: 'float',
  brake: 'float',
  // Its variety.
  skin: 'vec3',
  scales: 'float',
  dye: 'vec3',
  patchCover: 'float',
  spotCover: 'float',
  // The traits of its fins.
  finLength: 'float',
  tailLength: 'float',
  tailSpread: 'float',
  finSpread: 'float',
  tailFork: 'float',
  frill: 'float',
  finPoint: 'float',
  finDye: 'float',
});

/** Where things start in a row, in texels: the spine's dots, then the fins', then the koi's record. */
export const FIRST_FIN = MAX_DOTS;
export const RECORD = FIRST_FIN + FINS * FIN_LINES * LINE_DOTS;
export const ROW_TEXELS = RECORD + KOI.stride / 4;
