/** Rules for a pond with nothing in it but what is added. */
export const EMPTY = {
  initialDucks: 0,
  birthInterval: 0,
  initialLilies: 0,
  lilyInterval: 0,
  rockCount: 0,
  fishCount: 0,
};
