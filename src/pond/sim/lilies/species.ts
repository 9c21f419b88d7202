import { MAX_LILIES } from '../config/limits';
import { restoreColumns, saveColumns } from '../save/fields';
import type { Species } from '../species';
import { stretchPlaces } from '../storage/columns';
import { lilyLayout } from './layout';
import { describeLilies } from './lilies';
import { createLilyState } from './state';
import { retuneLilies, settleLilies, stockLilies } from './stock';

export const lilySpecies: Species = {
  createState: createLilyState,
  populate: stockLilies,
  count: ({ lilies }) => lilies.count,
  retuneBeforeHabitat: retuneLilies,
  stretch: ({ lilies }, byX, byY) => stretchPlaces(lilies, byX, byY),
  settle: settleLilies,
  save: ({ lilies }) => ({ lilies: saveColumns(lilies, lilyLayout) }),
  restore: (world, saved) =>
    restoreColumns(world.lilies, lilyLayout, saved, {
      key: 'lilies',
      maxCount: MAX_LILIES,
      lastId: world.lastId.lily,
      shore: world.shore,
      ranges: { bornAt: [0, world.tick] },
    }),
  stats: ({ lilies }) => ({ lilies: lilies.count }),
  snapshot: (world) => ({ lilies: describeLilies(world) }),
};
