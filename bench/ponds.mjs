// The ponds that are measured, as rules for n ducks. All but `full` have one duck per 120 × 120 px.

const sized = (n, spacing = 120) => {
  const side = Math.round(spacing * Math.sqrt(n));
  return {
    pondWidth: side,
    pondHeight: side,
    initialDucks: n,
    maxDucks: n,
    initialLilies: n / 2,
    maxLilies: n / 2,
    lilyInterval: 2 / n,
  };
};

export const ponds = {
  /** The peers' workload: move, bounce, eat, regrow. */
  peers: (n) => ({
    ...sized(n),
    shore: 'rectangle',
    rockCount: 0,
    fishCount: 0,
    sightRadius: 0,
    growthPerLily: 0,
    hungerRate: 0,
    maxChiefs: 0,
  }),
  /** Every default rule, with rocks and births scaled to the pond. */
  defaults: (n) => ({ ...sized(n), rockCount: n / 20, birthInterval: 2 / n }),
  /** The same with nobody following, so that every duck forages all the time. */
  foraging: (n) => ({ ...ponds.defaults(n), followChief: false }),
  /** One chief for good, and every other duck in its line. */
  line: (n) => ({ ...sized(n), hungerRate: 0, chiefSize: 40 }),
  /** Twelve times more duck than water. */
  full: (n) => ({ ...sized(n, 10), maxDucks: n * 2, birthInterval: 2 / n, hungerRate: 0, maxChiefs: 0 }),
  /** What `createPond()` gives. */
  untouched: () => ({}),
};
