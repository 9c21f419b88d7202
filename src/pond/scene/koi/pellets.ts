import { TICK_SECONDS } from '../../../core/tick';
import { MAX_FOOD } from '../../sim/config/limits';
import { EVENT_KINDS } from '../../sim/storage/events';
import { ORDER, type Kit, type Layer, type Shader } from '../kit/kit';
import { Roster } from '../kit/roster';
import { Sprites } from '../kit/sprites';

/** A pellet is x, y, its age and how far it has sunk; then how much of it is left, and the way to a mouth. */
const STRIDE = 8;
const LEFT = 4;
const SINK_SECONDS = 3;
const LEAVE_SECONDS = 0.6;

const shader: Shader = {
  varyings: 'vec2 vPlace; vec2 vState;',
  vertex: /* glsl */ `
in vec2 corner;
in vec4 a, b;
void main() {
  // It lands with a bounce; a mouth sucks it in four times as fast as it would sink.
  float sucked = b.w * sat(4. - 4. * b.x), sunk = max(a.w, (1. - b.x) * (1. - b.w)),
    radius = max(4.2, 2.5 * uPixel) * (1. + .6 * exp(-a.z * 9.) * cos(a.z * 18.)) * (1. - .45 * sunk) * (1. - sucked * sucked);
  vPlace = vec2(corner.x * 2. - 1., corner.y) * 2.;
  vState = vec2(sunk, uPixel / (radius + .01));
  gl_Position = toClip(a.xy + sway(a.xy) * 1.5 + b.yz * sucked + vPlace * radius);
}`,
  fragment: /* glsl */ `
void main() {
  float out1 = length(vPlace), sunk = vState.x;
  vec3 colour = mix(vec3(.66, .4, .18), vec3(.98, .8, .48), ease(1.4, 0., length(vPlace - SUN * .45)));
  pixel = vec4(SHADOW, 1) * .3 * ease(1.3, .4, length(vPlace + SUN * .6));
  pixel = over(pixel, FOAM, .3 * hump(.9, 1.8, out1) * ease(.2, 0., sunk));
  pixel = over(pixel, underwater(colour * (1. - .7 * INK), sunk * 3.), sat((1. - out1) / vState.y + .5)) * (1. - sunk * sunk);
}`,
};

/** Pellets bob until they are sucked into a mouth, or sink out of sight. */
export function createPellets(kit: Kit): Layer {
  const pellets = new Roster(STRIDE);
  const leaving = new Sprites(STRIDE);
  const table = { count: 0, id: new Int32Array(MAX_FOOD) };
  const leave = (at: number): void => leaving.copy(pellets, at);
  kit.draw(pellets.geometry, kit.material(shader), ORDER.afloat + 0.9);

  return {
    onEvent({ events, fish }, row) {
      if (EVENT_KINDS[events.kind[row]] !== 'fishEat') return;
      const koi = fish.find(({ id }) => id === events.id[row]);
      if (!koi) return;
      const [x, y] = [events.x[row], events.y[row]];
      const { data } = pellets;
      for (let at = 0; at < table.count * STRIDE; at += STRIDE) {
        if (Math.abs(data[at] - x) + Math.abs(data[at + 1] - y) > 0.1) continue;
        // To where the mouth is about to be.
        data.set(
          [koi.x + koi.dotX[0] + koi.vx * 0.1 - x, koi.y + koi.dotY[0] + koi.vy * 0.1 - y, 1],
          at + LEFT + 1,
        );
        break;
      }
    },
    update(frame) {
      const { food, rules, tick } = frame.world;
      const still = frame.fresh || !frame.delta;
      if (frame.fresh) pellets.rows.count = leaving.count = 0;
      table.count = food.length;
      for (let i = 0; i < food.length; i++) table.id[i] = food[i].id;
      pellets.follow(table, still ? undefined : leave);
      const { data } = pellets;
      const { foodLifetime } = rules;
      for (let i = 0, at = 0; i < food.length; i++, at += STRIDE) {
        const age = (tick - food[i].droppedAt) * TICK_SECONDS;
        data[at] = food[i].x;
        data[at + 1] = food[i].y;
        data[at + 2] = Math.min(age, 9);
        data[at + 3] =
          foodLifetime && Math.max(0, 1 - (foodLifetime - age) / Math.min(SINK_SECONDS, foodLifetime));
        data[at + LEFT] = 1;
        data[at + LEFT + 3] = 0;
      }
      leaving.advance(LEFT, -frame.delta / LEAVE_SECONDS);
      for (let i = 0; i < leaving.count; i++) pellets.copy(leaving, i * STRIDE);
      pellets.commit();
    },
  };
}
