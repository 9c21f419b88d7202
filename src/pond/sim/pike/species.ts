import { MAX_PIKE } from '../config/limits';
import { checkDirection, restoreColumns, saveColumns } from '../save/fields';
import type { Species } from '../species';
import { stretchPlaces } from '../storage/columns';
import { createPikeState, pikeLayout } from './state';
import { settlePike, stockPike } from './stock';

export const pikeSpecies: Species = {
  createState: createPikeState,
  populate: stockPike,
  count: ({ pike }) => pike.count,
  retuneAfterHabitat(world, before) {
    if (world.rules.initialPike !== before.initialPike) stockPike(world);
  },
  stretch: ({ pike }, byX, byY) => stretchPlaces(pike, byX, byY),
  settle: settlePike,
  save: ({ pike }) => ({ pike: saveColumns(pike, pikeLayout) }),
  restore({ pike, lastId, shore, tick }, saved) {
    const list = { key: 'pike', maxCount: MAX_PIKE, lastId: lastId.pike, shore };
    restoreColumns(pike, pikeLayout, saved, { ...list, ranges: { energy: [0], fedAt: [0, tick] } });
    for (let row = 0; row < pike.count; row++) {
      checkDirection('a heading', pike.headingX[row], pike.headingY[row]);
      checkDirection('a course', pike.courseX[row], pike.courseY[row]);
    }
  },
  stats: ({ pike }) => ({ pike: pike.count }),
  snapshot: ({ pike, rules }) => ({
    pike: Array.from({ length: pike.count }, (_, row) => ({
      id: pike.id[row],
      x: pike.x[row],
      y: pike.y[row],
      vx: pike.headingX[row] * rules.pikeSpeed + 0,
      vy: pike.headingY[row] * rules.pikeSpeed + 0,
      energy: pike.energy[row],
    })),
  }),
};
