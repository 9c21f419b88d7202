import { ORDER, type Kit, type Layer } from './kit/kit';
import { Roster } from './kit/roster';
import { Sprites } from './kit/sprites';
import { lilyShader } from './lilies.glsl';

const STRIDE = 4;
const OPEN = 3;
const UNFURL_SECONDS = 0.9;
const FURL_SECONDS = 0.35;
const MAX_LEAVING = 64;

/** Lilies unfurl, bob, and furl again when they are eaten or wither. */
export function createLilies(kit: Kit): Layer {
  const pads = new Roster(STRIDE);
  const leaving = new Sprites(STRIDE);
  const uniforms = { uRadius: { value: 0.5 } };
  kit.draw(pads.geometry, kit.material(lilyShader, 'CAST', uniforms), ORDER.shadows);
  kit.draw(pads.geometry, kit.material(lilyShader, undefined, uniforms), ORDER.afloat);

  function leave(at: number): void {
    if (leaving.count < MAX_LEAVING) leaving.copy(pads, at);
  }

  return {
    update({ world: { lilies, rules }, view, delta, fresh }) {
      if (fresh) pads.rows.count = leaving.count = 0;
      // What comes or goes in a still picture has no time to do it slowly.
      const still = fresh || !view.playing;
      const firstNew = pads.follow(lilies, still ? undefined : leave);
      const { data } = pads;
      for (let row = 0, at = 0; row < lilies.count; row++, at += STRIDE) {
        data[at] = lilies.x[row];
        data[at + 1] = lilies.y[row];
        data[at + 2] = lilies.id[row] % 1000;
        data[at + OPEN] = row < firstNew ? Math.min(1, data[at + OPEN] + delta / UNFURL_SECONDS) : +still;
      }
      leaving.advance(OPEN, -delta / FURL_SECONDS);
      for (let i = 0; i < leaving.count; i++) pads.copy(leaving, i * STRIDE);
      uniforms.uRadius.value = rules.lilySize * 0.54;
      pads.commit();
    },
  };
}
