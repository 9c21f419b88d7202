/** Shores that are hard on animals, as SVG path data. */
export const PATHS = {
  /** With an eye for an island, and bubbles for separate pools: one that a duck can use, and one that it cannot. */
  duck: 'M60 150c30 34 100 40 150 30a84 84 0 1 1 150-70l52 4q-8 42-66 44l-10 16c60 60 30 186-126 186C70 360 20 250 60 150zM296 82a14 14 0 1 0 28 0 14 14 0 1 0-28 0M60 62a52 52 0 1 0 104 0 52 52 0 1 0-104 0M22 110a13 13 0 1 0 26 0 13 13 0 1 0-26 0',
  /** Four pools, three of them with islands. */
  word: 'M0 0h52a36 36 0 0 1 0 72H28v38H0zM28 25v22h20a11 11 0 0 0 0-22zM96 55a52 56 0 1 0 104 0 52 56 0 1 0-104 0M124 55a24 29 0 1 0 48 0 24 29 0 1 0-48 0M212 0h28l38 60V0h27v110h-28l-38-60v60h-27zM319 0h38a55 55 0 0 1 0 110h-38zM347 26v58h10a28 29 0 0 0 0-58z',
  heart: 'M50 88C10 60 0 42 0 26a25 25 0 0 1 50-2 25 25 0 0 1 50 2c0 16-10 34-50 62',
  /** Arms that taper to nothing. */
  star: 'm50 0 13 35 37 2-29 23 10 36-31-21-31 21 10-36L0 37l37-2z',
  /** Two pools, and a stroke between them that only a young duck fits. */
  dumbbell: 'M0 0h40v17h30V0h40v40H70V23H40v17H0z',
};
