/** The scale for colouring ducks by a trait, from low to high. It darkens steadily, so it reads in greyscale. */
export const TRAIT_COLOURS = ['#fff7c2', '#ff9a4d', '#b0248c'] as const;
