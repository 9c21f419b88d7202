import { showValue } from '../../core/options';
import { PondError } from '../sim/config/pond-error';
import { isColour } from './theme';

export const COAT_PROPS = ['duckColors', 'chiefColor', 'fishColors'] as const;
export type CoatProp = (typeof COAT_PROPS)[number];

/** The colours that a page gives the animals. An empty list leaves them their own. */
export type Coats<Colour = string> = Readonly<Record<CoatProp, readonly Colour[]>>;

export const NATURAL_COATS: Coats<never> = { duckColors: [], chiefColor: [], fishColors: [] };

/** The browser watches each for a change. */
const MAX_COLOURS = 64;

/** The colour whose turn an animal has, by its id. */
export function coatOf<Colour>(colours: readonly Colour[], id: number): Colour | undefined {
  return colours[(id - 1) % colours.length];
}

/** Splits a list as people type or paste it, and keeps `rgb(1, 2, 3)` whole. */
export function splitColours(text: string): string[] {
  const words = [''];
  let depth = 0;
  for (const letter of text) {
    if (!depth && /[\s,;，、[\]"'“”‘’]/.test(letter)) words.push('');
    else words[words.length - 1] += letter;
    depth = Math.max(0, depth + Number(letter === '(') - Number(letter === ')'));
  }
  // Design tools copy a colour without its #.
  return words.filter(Boolean).map((word) => word.replace(/^([\da-f]{3}){1,2}$/i, '#$&'));
}

/** Never throws: what is no colour is left out, with an error. */
export function resolveCoats(looks: Readonly<Record<CoatProp, unknown>>): {
  coats: Coats;
  errors: PondError[];
} {
  const errors: PondError[] = [];
  const read = (prop: CoatProp): string[] => {
    const refuse = (fault: string): unknown => errors.push(new PondError(`${prop} ${fault}`, [prop]));
    const given = [looks[prop]].flat().filter((item) => item != null);
    const words = given.flatMap((item): unknown[] =>
      typeof item === 'string' ? splitColours(item) : [item],
    );
    const limit = prop === 'chiefColor' ? 1 : MAX_COLOURS;
    if (words.length > limit) refuse(`has ${words.length} colours, and takes at most ${limit}.`);
    const colours: string[] = [];
    for (const word of words.slice(0, limit)) {
      if (isColour(word)) colours.push(word);
      else refuse(`has ${showValue(word)}, which is not a CSS colour.`);
    }
    return colours;
  };
  const coats = {
    duckColors: read('duckColors'),
    chiefColor: read('chiefColor'),
    fishColors: read('fishColors'),
  };
  return { coats, errors };
}
