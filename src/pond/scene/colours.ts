import { lerp } from '../../core/maths';
import { mapValues } from '../../core/options';
import { COAT_PROPS, type Coats } from '../theme/coats';
import { COLOUR_NAMES, type ColourName, type Palette } from '../theme/theme';
import { watchCssColours, type Rgb } from './css-colours';

/** Themes that change more than colours: a moon, maple leaves, outlines. */
export const MOODS = ['night', 'autumn', 'ink'] as const;
type Mood = (typeof MOODS)[number];

/** What the shaders know of a theme: red, green and blue for each colour, and one number for each mood. All run from 0 to 1. */
export type SceneColours = Readonly<Record<ColourName | Mood, readonly number[]>>;

export const SCENE_COLOUR_NAMES = [...COLOUR_NAMES, ...MOODS];

export function mixColours(from: SceneColours, to: SceneColours, share: number): SceneColours {
  const mix = (name: ColourName | Mood): number[] =>
    from[name].map((start, i) => lerp(start, to[name][i], share));
  return Object.fromEntries(SCENE_COLOUR_NAMES.map((name) => [name, mix(name)])) as Record<
    ColourName | Mood,
    number[]
  >;
}

/** `watchCssColours` for a palette. */
export function watchColours(
  parent: Element,
  palette: Palette,
  onColours: (colours: SceneColours) => void,
  report: (error: Error) => void,
): () => void {
  const wanted = COLOUR_NAMES.map((name) => {
    const css = palette.colours[name];
    const label = css.startsWith(`var(--pond-${name},`) ? `--pond-${name}` : `theme.${name}`;
    return { css, fallback: palette.defaults[name], prop: 'theme', label };
  });
  const moods = MOODS.map((mood) => [mood, [Number(mood === palette.base)]]);
  const name = (found: Rgb[]): SceneColours =>
    Object.fromEntries([...COLOUR_NAMES.map((colour, i) => [colour, found[i]]), ...moods]);
  return watchCssColours(parent, wanted, (found) => onColours(name(found)), report);
}

const CREAM = '#fff6e0';

/** `watchCssColours` for the animals. */
export function watchCoats(
  parent: Element,
  coats: Coats,
  onCoats: (coats: Coats<Rgb>) => void,
  report: (error: Error) => void,
): () => void {
  const wanted = COAT_PROPS.flatMap((prop) =>
    coats[prop].map((css) => ({ css, fallback: CREAM, prop, label: `${css} in ${prop}` })),
  );
  const sort = (found: Rgb[]): Coats<Rgb> =>
    mapValues(coats, (_, prop) => found.filter((_, i) => wanted[i].prop === prop));
  return watchCssColours(parent, wanted, (found) => onCoats(sort(found)), report);
}
