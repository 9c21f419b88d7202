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
        const seed = hashInteger(id) % 900;
        const stone = (angle: number, out: number, radius: number): void =>
          stones.add(
            x + Math.cos(angle) * out * size,
            y + Math.sin(angle) * out * size,
            radius * size,
            seed + out * 100,
          );
        if (id % 3 > 1) stone(seed + 3.75, 0.46, 0.11);
        if (id % 3) stone(seed + 3, 0.38, 0.19);
        stone(seed, id % 3 ? 0.11 : 0, id % 3 ? 0.41 : 0.49);
      }
      stones.commit();
    },
  };
}
