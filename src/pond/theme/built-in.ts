/** Each theme's colours for the picture, and the background and text of its controls. */
export const THEMES = {
  day: {
    colours: {
      grass: '#7fae4e',
      leaves: '#34704a',
      sand: '#e6d3a3',
      shallows: '#66c4ae',
      midwater: '#238d96',
      deep: '#14506f',
      foam: '#e9faf0',
      shadow: '#0f2c3d',
      pad: '#97cc5c',
      rock: '#a8a296',
      blossom: '#f79fbc',
      light: '#ffffff',
      glow: '#ffd66b',
    },
    panel: '#16333f',
    text: '#ffffff',
  },
  night: {
    colours: {
      grass: '#2c5654',
      leaves: '#183c44',
      sand: '#5d6884',
      shallows: '#2c6a7c',
      midwater: '#1a4268',
      deep: '#0f1e40',
      foam: '#b5d2f2',
      shadow: '#060d1f',
      pad: '#4f9470',
      rock: '#69738a',
      blossom: '#8a76b4',
      light: '#b8c6ea',
      glow: '#ffe9a0',
    },
    panel: '#0b162e',
    text: '#e6eeff',
  },
  autumn: {
    colours: {
      grass: '#b5a845',
      leaves: '#55642f',
      sand: '#ecce9c',
      shallows: '#7dbaa0',
      midwater: '#2f8085',
      deep: '#18485c',
      foam: '#fdf1d8',
      shadow: '#261d28',
      pad: '#a9b84c',
      rock: '#ab9c90',
      blossom: '#e8512a',
      light: '#fff4e4',
      glow: '#ffc94f',
    },
    panel: '#35231c',
    text: '#fff6e6',
  },
  ink: {
    colours: {
      grass: '#f1eee4',
      leaves: '#8a9cad',
      sand: '#f6f3ea',
      shallows: '#e8ebe6',
      midwater: '#d0dade',
      deep: '#b7c7d3',
      foam: '#fdfbf5',
      shadow: '#465a72',
      pad: '#9badbb',
      rock: '#c9cfd2',
      blossom: '#fbf8f1',
      light: '#ffffff',
      glow: '#6f8195',
    },
    panel: '#f7f4ec',
    text: '#26333f',
  },
};

/** The built-in theme that a name stands for. An unknown one is `day`. */
export function baseOf(name: unknown, prefersDark = false): keyof typeof THEMES {
  const tidied = tidyName(name);
  if (tidied === 'auto' && prefersDark) return 'night';
  return Object.keys(THEMES).includes(tidied) ? (tidied as keyof typeof THEMES) : 'day';
}

export const tidyName = (name: unknown): string => `${name || 'day'}`.trim().toLowerCase();

export const variableFor = (name: string, fallback: string): string => `var(--pond-${name}, ${fallback})`;
