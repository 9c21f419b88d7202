import { TICK_SECONDS } from '../../../core/tick';
import type { World } from '../world';
import { bendBody } from './body';
import { MAX_STEP, copyPose, keepInWaterSmoothly } from './stall';
import { Koi, MAX_DOTS } from './koi';

/** Drag along the body, a second: a part that is steady, and a part for each body length a second. */
const DRAG = 0.45;
const SPEED_DRAG = 0.5;
const BRAKE_DRAG = 3;
/** The share of its sideways speed that a koi loses in a tick. Its flank is a keel. */
const KEEL = 0.11;
const THRUST = 1.1;
/** The push of the paired fins as a koi backs out of a tight spot, in body lengths a second squared. */
const BACK_PADDLE = 0.9;

/** In px/s. It leaves a little of a step for slipping sideways. */
const TOP_SPEED = (MAX_STEP * 0.999) / TICK_SECONDS;

/** Scratch: the koi that is swimming, as the last tick left it. */
const before = new Koi();

/** A koi bends its body; the sweep of its tail drives it along its heading, and the water drags. */
export function swimFish(world: World): void {
  const { fish } = world;
  for (let i = 0; i < fish.length; i++) {
    copyPose(before, fish[i]);
    swimOne(fish[i]);
    keepInWaterSmoothly(world, fish[i], before);
  }
}

function swimOne(koi: Koi): void {
  const { dotX, dotY, length } = koi;
  const tailBefore = dotY[koi.dots - 1] * koi.headingX - dotX[koi.dots - 1] * koi.headingY;
  flex(koi);
  bendBody(koi);
  const { headingX, headingY } = koi;
  const sweep = (dotY[koi.dots - 1] * headingX - dotX[koi.dots - 1] * headingY - tailBefore) / TICK_SECONDS;
  const thrust = Math.min(30, (THRUST * sweep * sweep) / (length * length));
  const push = (koi.escape < 0 ? -BACK_PADDLE : thrust) * length * TICK_SECONDS;
  const vx = koi.vx + headingX * push;
  const vy = koi.vy + headingY * push;

  const ahead = vx * headingX + vy * headingY;
  const aside = (vy * headingX - vx * headingY) * (1 - KEEL);
  const drag = DRAG + (SPEED_DRAG * Math.abs(ahead)) / length + BRAKE_DRAG * koi.brake;
  const onward = Math.min(TOP_SPEED, ahead / (1 + drag * TICK_SECONDS));
  koi.vx = headingX * onward - headingY * aside;
  koi.vy = headingY * onward + headingX * aside;
  koi.x += koi.vx * TICK_SECONDS;
  koi.y += koi.vy * TICK_SECONDS;
  koi.openWater -= (Math.abs(onward) + Math.abs(aside)) * TICK_SECONDS;
}

/** Works the muscles: the beat of the tail, and the curl of a turn. */
function flex(koi: Koi): void {
  const { curl, length, pace, headingX, headingY } = koi;
  const speed = Math.sqrt(koi.vx * koi.vx + koi.vy * koi.vy);
  // It beats wider while it is slower than it wants to be, and hardly at all while curled.
  const effort = pace > 0 ? Math.max(0.15, Math.min(1.15, 0.8 + 1.2 * (1 - speed / pace))) : 0;
  koi.stroke += (effort * (1 - Math.min(0.6, Math.abs(curl[2]) * 0.22)) - koi.stroke) * 0.045;
  koi.beat = Math.min(6, 0.45 + (1.55 * Math.max(pace, speed * 0.7)) / length) * TICK_SECONDS;
  koi.phase += koi.beat;
  koi.phase -= Math.floor(koi.phase);

  // The curl runs down the body as fast as the water does, so the tail follows where the head went.
  // A stroke hurries it along, which lets a slow koi turn almost on the spot.
  const flow = Math.min(5, (speed + Math.min(pace * 1.3, length * 0.9)) / length) * TICK_SECONDS;
  const share = flow * (koi.dots - 1);
  for (let dot = MAX_DOTS - 1; dot > 0; dot--) curl[dot] += (curl[dot - 1] - curl[dot]) * share;
  curl[0] += (koi.steer - curl[0]) * Math.min(0.5, 0.02 + flow * 4);
  const turn = (koi.turned = curl[0] * flow);
  const x = headingX - headingY * turn;
  const y = headingY + headingX * turn;
  const scale = 1 / Math.sqrt(x * x + y * y);
  koi.headingX = x * scale;
  koi.headingY = y * scale;
}
