import { ORDER, type Kit, type Shader } from '../kit/kit';
import { Sprites } from '../kit/sprites';

/** Where a mote is follows from its number and the time alone, so motes cost no script. */
const moteShader: Shader = {
  varyings: 'vec2 vPlace; vec3 vMote;',
  vertex: /* glsl */ `
in vec2 corner;
in vec4 a;
vec2 inBox(vec2 share) { return (share - uGroundMap.zw) / uGroundMap.xy; }
void main() {
  vec3 h = hash(a.xx);
  vPlace = vec2(corner.x * 2. - 1., corner.y);
#ifdef PETALS
  // Each falls near a bough, drifts away over the water, and sinks.
  float laps = uTime / TAU * .1 + h.z, life = fract(laps), fall = ease(.04, 0., life);
  h = hash(vec2(a.x, mod(floor(laps), 50.)));
  vec2 share = vec2(.06, .92) + h.xy * vec2(.24, -.3) + life * vec2(.06 + h.z * .24, -.2 * h.x) + sin(life * 9. + h.yx * 9.) * .02;
  vec2 p = inBox(a.x < 16. ? share : 1. - share);
  float size = uUnit * (3.6 + h.z * 1.6) * (1. + AUTUMN * .9 + fall), shown = ease(.04, .09, waterDepth(p)) * ease(1., .85, life) * (1. - fall * fall);
  vMote = vec3(shown, uPixel / size, h.y);
  gl_Position = toClip(p + sway(p) - fall * uUnit * vec2(30, 12) + turn(vPlace, unit(h.x * TAU + life * 7. + fall * 4.)) * size);
#else
  vec2 pace = floor(h.yz * 40. + 30.) * .002;
  vec2 share = .5 + unit(a.x * 2.4) * (.3 + h.x * .18) + sin(uTime * pace * 2. + h.zx * TAU) * .06 + sin(uTime * pace.yx * 7. + h.xy * TAU) * .015;
  vec2 p = inBox(share);
  float shown = ease(-.6, .7, sin(uTime * pace.x * 9. + a.x * 5.)) * NIGHT, glint = step(NIGHT, .01);
  if (glint > 0.) {
    // By day, each is a glint that comes and goes on the water.
    float laps = uTime / TAU * 2. + h.z;
    p = inBox(vec2(.1, .25) + hash(vec2(a.x, mod(floor(laps), 1000.))).xy * vec2(.65, .65));
    shown = hump(0., .35, fract(laps)) * ease(.15, .3, waterDepth(p)) * (1. - INK);
  }
  vMote = vec3(shown, glint, 0);
  gl_Position = toClip(p + vPlace * uUnit * (16. + h.y * 12.) * mix(step(.01, shown), shown * .33, glint));
#endif
}`,
  fragment: /* glsl */ `
void main() {
  vec2 p = vPlace;
#ifdef PETALS
  float lobes = 1. - AUTUMN * .9 * abs(fract(atan(p.y, p.x) / TAU * 6. + .5) - .5);
  float edge = length(p / vec2(1, mix(.56 + p.x * .2, .9 + p.x * .2, AUTUMN))) - .9 * lobes;
  vec3 c = mix(BLOSSOM, mix(FOAM, GLOW, AUTUMN), vMote.z * .5 + p.x * .2 + .15);
  pixel = vec4(c, 1) * sat(.5 - edge / vMote.y * .7) * vMote.x;
#else
  float r = length(p), glow = sat(1. - r);
  pixel = (vec4(GLOW, .25) * glow * glow * glow * .75 + vec4(GLOW + .15, 1) * ease(.11, .04, r)) * vMote.x;
  pixel = mix(pixel, vec4(FOAM, 1) * ease(1., .55, sqrt(abs(p.x)) + sqrt(abs(p.y))) * .9, vMote.y);
#endif
}`,
};

/** Petals or leaves adrift on the water, and glints by day or fireflies by night. */
export function createMotes(kit: Kit): void {
  const motes = new Sprites(4);
  for (let i = 0; i < 26; i++) motes.add(i);
  motes.commit();
  kit.draw(motes.geometry, kit.material(moteShader, 'PETALS'), ORDER.ripples);
  kit.draw(motes.geometry, kit.material(moteShader), ORDER.air);
}
