/** The colours of each theme. The page's CSS variables lie over them, and overlay.css has those of the text. */
export interface Palette {
  readonly card: string;
  /** The card's outline, which parts it from a page of the same colour. */
  readonly rim: string;
  /** The light that falls on the card's top corner. */
  readonly glow: string;
  readonly tile: string;
  readonly tileAlt: string;
  readonly sheen: string;
  readonly accent: string;
  /** Round a selection, so that it shows on a tile of the accent's own lightness. */
  readonly edge: string;
  readonly ice: string;
  readonly crack: string;
  /** How dark the jewels' shadows are. */
  readonly shadow: number;
}

// prettier-ignore
export const PALETTES = {
  dark: {
    card: '#0a1923', rim: 'none', glow: '#3f9fb5', tile: '#17303f', tileAlt: '#1d3a4b', sheen: '#bfe9ff',
    accent: '#ffe08a', edge: '#0a1923', ice: '#74cdf7', crack: '#f2fbff', shadow: 0.55,
  },
  light: {
    card: '#fffaf0', rim: '#8a62262e', glow: '#ffcf87', tile: '#efe1c8', tileAlt: '#e6d4b5', sheen: '#ffffff',
    accent: '#b3440a', edge: '#fffaf0', ice: '#4fb0e4', crack: '#ffffff', shadow: 0.3,
  },
} satisfies Record<string, Palette>;

export type ThemeName = keyof typeof PALETTES;
