import { DataTexture, FloatType, RGBAFormat } from 'three';
import { TICK_SECONDS } from '../../../core/tick';
import { bendBody } from '../../sim/koi/body';
import { Koi, widthOf } from '../../sim/koi/koi';
import { ORDER, type Frame, type Kit, type Layer } from '../kit/kit';
import { flowFins } from './fins';
import { BLURRED, COARSE, FINE, createGeometry } from './geometry';
import { koiShader } from './koi.glsl';
import { TRAIT_COUNT, looksOf, type Looks } from './looks';
import { BODY, BRAKE, ROW_TEXELS, SKIN, TRAITS } from './row';

const STRIDE = ROW_TEXELS * 4;

/** All the koi in two draws, one for their shadows and one for themselves. */
export function createKoi(kit: Kit): Layer {
  const [fine, coarse, blurred] = [FINE, COARSE, BLURRED].map((cells) => kit.own(createGeometry(cells)));
  const uKoi = { value: new DataTexture() };
  const looks: Looks[] = [];
  const pose = new Koi();
  const clock = { delta: 0.5, fresh: true };
  let data = new Float32Array(0);
  kit.own({ dispose: () => uKoi.value.dispose() });
  kit.draw(blurred, kit.material(koiShader, 'CAST', { uKoi }), ORDER.shadows);
  const mesh = kit.draw(fine, kit.material(koiShader, undefined, { uKoi }), ORDER.koi);

  function makeRoom(rows: number): void {
    const before = data;
    data = new Float32Array(rows * STRIDE);
    data.set(before);
    uKoi.value.dispose();
    uKoi.value = new DataTexture(data, ROW_TEXELS, rows, RGBAFormat, FloatType);
  }

  /** Winds a copy of the koi back to where it was at this frame, between two ticks. */
  function strikePose(koi: Koi, frame: Frame): void {
    const back = 1 - frame.alpha;
    pose.x = koi.x - koi.vx * TICK_SECONDS * back;
    pose.y = koi.y - koi.vy * TICK_SECONDS * back;
    pose.vx = koi.vx;
    pose.vy = koi.vy;
    pose.headingX = koi.headingX + koi.headingY * koi.turned * back;
    pose.headingY = koi.headingY - koi.headingX * koi.turned * back;
    pose.phase = koi.phase - koi.beat * back;
    pose.stroke = koi.stroke;
    pose.length = koi.length;
    // The mass that its length has caught up with, so that it widens as smoothly.
    pose.mass = (koi.length / koi.build / 10) ** 2;
    pose.curl.set(koi.curl);
    bendBody(pose);
  }

  function drawOne(index: number, frame: Frame): void {
    const { world, delta } = frame;
    const koi = world.fish[index];
    const row = index * STRIDE;
    const body = row + BODY * 4;
    const fresh = frame.fresh || looks[index]?.id !== koi.id;
    if (fresh || looks[index].meals !== koi.meals) looks[index] = looksOf(world.seed, koi.id, koi.meals);
    const { variety, pattern, traits } = looks[index];
    const slowly = fresh ? 1 : 1 - Math.exp(-2 * delta);
    const quickly = fresh ? 1 : 1 - Math.exp(-9 * delta);
    strikePose(koi, frame);
    for (let dot = 0; dot < pose.dots; dot++) {
      data[row + dot * 4] = pose.x + pose.dotX[dot];
      data[row + dot * 4 + 1] = pose.y + pose.dotY[dot];
    }

    // It drifts up and down as it wanders, rises to food, and opens its mouth at the last.
    const toFood = koi.foodDistance ? koi.foodDistance / koi.length : 9;
    const depth = Math.min(0.68 + 0.32 * Math.sin(world.tick * 0.003 + pattern * 40), (toFood - 1) / 3);
    data[body] = koi.length;
    data[body + 1] = widthOf(pose);
    data[body + 2] = pose.dots;
    data[body + 3] += (Math.max(0, depth) - data[body + 3]) * slowly;
    data.set(variety, row + SKIN);
    data[body + 4] = pattern;
    data[body + 5] += ((toFood < 0.95 ? 1 : 0) - data[body + 5]) * quickly;
    // A koi that joins a running pond fades in.
    data[body + 6] = frame.fresh || !delta ? 1 : fresh ? 0 : Math.min(1, data[body + 6] + 2 * delta);
    pose.brake = data[row + BRAKE] += (koi.brake - data[row + BRAKE]) * quickly;
    for (let i = 0, at = row + TRAITS * 4; i < TRAIT_COUNT; i++, at++)
      data[at] += (traits[i] - data[at]) * slowly;
    clock.delta = delta;
    clock.fresh = fresh;
    flowFins(data, row, pose, clock);
  }

  makeRoom(4);
  return {
    update(frame) {
      const count = frame.world.fish.length;
      mesh.geometry = frame.high ? fine : coarse;
      fine.instanceCount = coarse.instanceCount = blurred.instanceCount = count;
      if (count * STRIDE > data.length) makeRoom(count + 4);
      for (let index = 0; index < count; index++) drawOne(index, frame);
      if (looks.length > count) looks.length = count;
      if (count) uKoi.value.needsUpdate = true;
    },
  };
}
