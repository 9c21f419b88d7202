import { lerp } from '../../core/maths';
import { describeNonColour } from '../../core/colour-error';
import { PondError } from '../sim/config/pond-error';
import { COLOUR_NAMES, type ColourName, type Palette } from '../theme/theme';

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

/**
 * Has the browser work out a palette's colours where the pond is on the page, CSS variables included. It
 * calls back at once and whenever a variable changes, and reports one that holds no colour.
 * Returns a function that stops it.
 */
export function watchColours(
  parent: Element,
  palette: Palette,
  onColours: (colours: SceneColours) => void,
  report: (error: Error) => void,
): () => void {
  const page = parent.ownerDocument;
  const probe = (holder: Element, colour: string, transition: string): HTMLElement => {
    const element = holder.appendChild(page.createElement('span'));
    element.style.cssText = 'position:absolute;forced-color-adjust:none';
    element.style.setProperty('transition', transition, 'important');
    element.style.setProperty('color', colour, 'important');
    return element;
  };
  const root = probe(parent, 'inherit', 'none');
  // A colour that the browser can't read is inherited from the outer probe, whose alpha, which the canvas
  // ignores, makes that a change too. A change ends a transition, so nothing has to poll.
  const probes = COLOUR_NAMES.map((name) => {
    const inner = probe(
      probe(root, `${palette.defaults[name]}80`, 'none'),
      palette.colours[name],
      'color 1ms',
    );
    inner.style.setProperty('--given', palette.colours[name]);
    return inner;
  });
  const colourOf = (name: ColourName, i: number): string => {
    const style = getComputedStyle(probes[i]);
    const given = style.getPropertyValue('--given').trim();
    if (style.color && !CSS.supports('color', given)) report(notAColour(name, palette.colours[name], given));
    return style.color || palette.defaults[name];
  };

  let last = '';
  const read = (): void => {
    const texts = COLOUR_NAMES.map(colourOf);
    if (last === texts.join()) return;
    last = texts.join();
    const colours = COLOUR_NAMES.map((name, i) => [name, toRgb(texts[i])]);
    const moods = MOODS.map((mood) => [mood, [Number(mood === palette.base)]]);
    onColours(Object.fromEntries([...colours, ...moods]));
  };
  for (const type of ['run', 'start', 'cancel', 'end']) {
    root.addEventListener(`transition${type}`, (event) => {
      event.stopPropagation();
      if (type === 'end') read();
    });
  }
  read();
  return () => root.remove();
}

function notAColour(name: ColourName, source: string, given: string): PondError {
  const what = source.startsWith(`var(--pond-${name},`) ? `--pond-${name}` : `theme.${name}`;
  return new PondError(describeNonColour(what, given), ['theme']);
}

function toRgb(colour: string): number[] {
  let channels: ArrayLike<number> | undefined = /^rgba?\((\d+), (\d+), (\d+)/
    .exec(colour)
    ?.slice(1)
    .map(Number);
  if (!channels) {
    // Such as oklch(), which only painting turns into sRGB.
    const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    channels = context.getImageData(0, 0, 1, 1).data;
  }
  return [0, 1, 2].map((i) => channels[i] / 255);
}
