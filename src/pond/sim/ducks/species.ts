import type { Species } from '../species';
import { stretchPlaces } from '../storage/columns';
import { describeDucks } from './describe';
import { retuneDucks, retuneLines } from './retune';
import { restoreDucks, saveDucks } from './saved';
import { createDuckState } from './state';
import { settleDucks, stockDucks } from './stock';

export const duckSpecies: Species = {
  createState: createDuckState,
  populate: stockDucks,
  count: ({ ducks }) => ducks.count,
  retuneBeforeHabitat: retuneDucks,
  retuneAfterHabitat: retuneLines,
  stretch: ({ ducks }, byX, byY) => {
    stretchPlaces(ducks, byX, byY);
    ducks.prints.fill(0);
  },
  settle: settleDucks,
  save: saveDucks,
  restore: restoreDucks,
  stats: ({ ducks, lines, totals: { births, deaths, meals } }) => ({
    ducks: ducks.count,
    chiefs: lines.length,
    births,
    deaths,
    meals,
  }),
  snapshot: (world) => ({ ducks: describeDucks(world) }),
};
