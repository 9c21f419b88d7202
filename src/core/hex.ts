/** Red, green and blue of a `#rrggbb` colour, from 0 to 255. */
export const channelsOf = (hex: string): number[] =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** The same, from 0 to 1. */
export const rgbOf = (hex: string): number[] => channelsOf(hex).map((value) => value / 255);
