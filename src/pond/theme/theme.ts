/** `auto` is `day` or `night`, by the visitor's colour scheme. */
export type ThemeName = 'day' | 'night' | 'autumn' | 'ink' | 'auto';

/** Each takes any CSS colour, and can also be set by a CSS variable such as `--pond-deep`. */
export interface ThemeColours {
  /** The lawn. */
  grass: string;
  /** Reeds, ferns and shrubs. */
  leaves: string;
  /** The beach, and the bed of the pond. */
  sand: string;
  /** Water by the shore. */
  shallows: string;
  /** Water between the shallows and the deep. */
  midwater: string;
  /** Water in the middle. */
  deep: string;
  /** Ripples, wakes and glints. */
  foam: string;
  /** All shadows. */
  shadow: string;
  /** Lily pads. */
  pad: string;
  /** Rocks and stones. */
  rock: string;
  /** Lily flowers and the overhanging boughs. */
  blossom: string;
  /** Multiplies the colours of the animals. White leaves them as they are. */
  light: string;
  /** The whistle, the crowning and fireflies. */
  glow: string;
}

/** A theme's name, or your own colours over one (`day` unless `base` names another). */
export type Theme = ThemeName | (Partial<ThemeColours> & { base?: ThemeName });

export type ColourName = keyof ThemeColours;

export const COLOUR_NAMES =
  'grass leaves sand shallows midwater deep foam shadow pad rock blossom light glow'.split(
    ' ',
  ) as ColourName[];

/** In the order of `COLOUR_NAMES`, then the controls' panel and text. */
const THEMES = {
  day: '7fae4e 34704a e6d3a3 66c4ae 238d96 14506f e9faf0 0f2c3d 97cc5c a8a296 f79fbc ffffff ffd66b 16333f ffffff',
  night:
    '2c5654 183c44 5d6884 2c6a7c 1a4268 0f1e40 b5d2f2 060d1f 4f9470 69738a 8a76b4 b8c6ea ffe9a0 0b162e e6eeff',
  autumn:
    'b5a845 55642f ecce9c 7dbaa0 2f8085 18485c fdf1d8 261d28 a9b84c ab9c90 e8512a fff4e4 ffc94f 35231c fff6e6',
  ink: 'f1eee4 8a9cad f6f3ea e8ebe6 d0dade b7c7d3 fdfbf5 465a72 9badbb c9cfd2 fbf8f1 ffffff 6f8195 f7f4ec 26333f',
};

export const THEME_NAMES = [...Object.keys(THEMES), 'auto'] as ThemeName[];

export interface Palette {
  readonly base: keyof typeof THEMES;
  /** CSS values: the given colour, or else the CSS variable with the base's colour as its fallback. */
  readonly colours: Readonly<ThemeColours>;
  /** The base's own colours, which stand in for any that the browser can't read. */
  readonly defaults: Readonly<ThemeColours>;
  /** For the controls: an opaque background, and text with at least 4.5:1 contrast on it. */
  readonly panel: string;
  readonly text: string;
  /** What was wrong with the theme, and so left out. */
  readonly problems: readonly string[];
  /** Equal for equal palettes. */
  readonly key: string;
}

function isColour(value: unknown): value is string {
  if (typeof value !== 'string' || /url\(/i.test(value)) return false;
  return typeof CSS === 'undefined' || !CSS.supports || CSS.supports('color', value);
}

/** Never throws: what it can't use is listed in `problems`. */
export function resolveTheme(theme: Theme | null | undefined, prefersDark = false): Palette {
  const { base: asked, ...given } = theme && typeof theme === 'object' ? theme : { base: theme };
  const problems: string[] = [];
  const name = `${asked || 'day'}`.trim().toLowerCase() as ThemeName;
  const known = THEME_NAMES.includes(name);
  if (!known) problems.push(`theme is "${asked}", but must be one of ${THEME_NAMES.join(', ')}.`);
  const base = !known ? 'day' : name !== 'auto' ? name : prefersDark ? 'night' : 'day';

  const hexes = THEMES[base].split(' ').map((hex) => `#${hex}`);
  const [colours, defaults] = [{}, {}] as ThemeColours[];
  COLOUR_NAMES.forEach((colour, i) => {
    defaults[colour] = hexes[i];
    colours[colour] = `var(--pond-${colour}, ${hexes[i]})`;
  });
  for (const [colour, value] of Object.entries(given) as [ColourName, unknown][]) {
    if (!COLOUR_NAMES.includes(colour)) {
      problems.push(`theme has no "${colour}". It takes base, ${COLOUR_NAMES.join(', ')}.`);
    } else if (isColour(value)) colours[colour] = value;
    else if (value != null) problems.push(`theme.${colour} is "${value}", which is not a CSS colour.`);
  }
  const [panel, text] = hexes.slice(-2);
  return { base, colours, defaults, panel, text, problems, key: base + Object.values(colours) };
}
