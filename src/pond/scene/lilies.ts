import type { IUniform } from 'three';
import { hideBuried, type Heap } from './kit/buried';
import { ORDER, type Kit, type Layer } from './kit/kit';
import { Roster } from './kit/roster';
import { Sprites } from './kit/sprites';
import { LILY, lilyShader } from './lilies.glsl';

const Lily = LILY.offsets;
const UNFURL_SECONDS = 0.9;
const FURL_SECONDS = 0.35;
const MAX_LEAVING = 64;
const OUT_OF_SIGHT = -1e6;

/** Lilies unfurl, bob, and furl again when they are eaten or wither. */
export function createLilies(kit: Kit): Layer & { pads: Sprites; uniforms: Record<string, IUniform> } {
  const pads = new Roster(LILY);
  const leaving = new Sprites(LILY);
  const uniforms = { uRadius: { value: 0 } };
  kit.draw(pads.geometry, kit.material(lilyShader, 'CAST', uniforms), ORDER.shadows);
  kit.draw(pads.geometry, kit.material(lilyShader, undefined, uniforms), ORDER.afloat);

  const heap: Heap = {
    sprites: pads,
    offsets: Lily,
    sizeAt: () => uniforms.uRadius.value * 2,
    hide: (at) => (pads.data[at + Lily.placeX] = OUT_OF_SIGHT),
  };

  function leave(at: number): void {
    if (leaving.count < MAX_LEAVING) leaving.copy(pads, at);
  }

  return {
    pads,
    uniforms,
    update({ world: { lilies, rules, shore }, delta, fresh, still }) {
      if (fresh) pads.rows.count = 0;
      if (still) leaving.count = 0;
      const firstNew = pads.follow(lilies, still ? undefined : leave);
      const { data } = pads;
      for (let row = 0, at = 0; row < lilies.count; row++, at += LILY.stride) {
        data[at + Lily.placeX] = lilies.x[row];
        data[at + Lily.placeY] = lilies.y[row];
        data[at + Lily.seed] = lilies.id[row] % 1000;
        const opening = row < firstNew ? data[at + Lily.open] + delta / UNFURL_SECONDS : 0;
        data[at + Lily.open] = still ? 1 : Math.min(1, opening);
      }
      leaving.advance('open', -delta / FURL_SECONDS);
      for (let i = 0; i < leaving.count; i++) pads.copy(leaving, i * LILY.stride);
      uniforms.uRadius.value = rules.lilySize * 0.54;
      hideBuried(heap, uniforms.uRadius.value * 2, shore);
      pads.commit();
    },
  };
}
