import { hashInteger } from '../../core/random';
import { stoneShader } from './ground/stone.glsl';
import { ORDER, type Kit, type Layer } from './kit/kit';
import { Sprites } from './kit/sprites';

/** Each rock is a cluster of unequal stones, all within the circle that the ducks avoid. */
export function createRocks(kit: Kit): Layer {
  const stones = new Sprites(4);
  kit.draw(stones.geometry, kit.material(stoneShader, 'AFLOAT'), ORDER.afloat);
  let drawn: unknown;
  return {
    update({ world: { rocks } }) {
      if (rocks === drawn) return;
      drawn = rocks;
      stones.count = 0;
      for (const { id, x, y, size } of rocks) {
        const seed = hashInteger(id + Math.round(size)) % 900;
        const stone = (angle: number, out: number, radius: number): void =>
          stones.add(
            x + Math.cos(angle) * out * size,
            y + Math.sin(angle) * out * size,
            radius * size,
            seed + out * 100,
          );
        stone(seed, 0.05, 0.47);
        if (id % 3) stone(seed + 3, 0.37, 0.19);
        if (id % 3 > 1) stone(seed + 3.8, 0.44, 0.11);
      }
      stones.commit();
    },
  };
}
