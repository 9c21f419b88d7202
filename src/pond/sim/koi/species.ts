import type { Species } from '../species';
import { restoreFish, saveFish } from './saved';
import { createKoiState } from './state';
import { describeFish, retuneFish, settleFish, stockFish, stretchFish } from './stock';

/** The koi, with their food. */
export const koiSpecies: Species = {
  createState: createKoiState,
  populate: stockFish,
  count: ({ fish }) => fish.length,
  retuneAfterHabitat: retuneFish,
  stretch: stretchFish,
  settle: settleFish,
  save: saveFish,
  restore: restoreFish,
  stats: ({ fish }) => ({ fish: fish.length }),
  snapshot: (world) => ({
    food: world.food.map(({ id, x, y }) => ({ id, x, y })),
    fish: world.fish.map((koi) => describeFish(world, koi)),
  }),
};
