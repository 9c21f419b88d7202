import type { Shader } from '../kit/kit';

/** The light that waves add to a colour of the bed at q, in art units. Two noises warp its net. */
export const caustics = /* glsl */ `
vec3 caustics(vec3 c, vec2 q, vec4 swell, vec4 chop, float shore) {
  float net = textureLod(uCaustics, (q + swell.zw * 30. + chop.xy * 10.) / 240., 0.).x;
  net *= (.15 + net) * (.5 + chop.z * .8);
  return mix(FOAM, c, .6) * net * ease(1., 16., shore) * (.06 + .42 * ease(175., 25., shore)) * (.3 + swell.x * swell.x * 1.1) * (1. - NIGHT * .35 - INK * .75);
}
`;

/** The baked ground as it looks through moving water. `bend` is a ripple's refraction, in art units. */
export const throughWater = /* glsl */ `
uniform sampler2D uBefore;
uniform vec4 uBeforeMap;
uniform float uFade;
uniform vec2 uMoon;
${caustics}
vec4 ground(vec2 p) {
  vec4 now = textureLod(uGround, p * uGroundMap.xy + uGroundMap.zw, 0.);
#ifdef FADING
  now = mix(textureLod(uBefore, p * uBeforeMap.xy + uBeforeMap.zw, 0.), now, uFade);
#endif
  return now;
}

vec3 throughWater(vec2 p, vec2 bend) {
  vec4 c = ground(p);
  float shore = shoreDistance(c.a), flow = uTime * .64 / TAU;
  vec2 q = p / uUnit;
#ifdef LOW
  vec2 zigzag = abs(fract(vec2(q.x + q.y, q.x - q.y * 1.3) * .009 + flow * vec2(1, -1.5)) - .5);
  float lap = (zigzag.x + zigzag.y) * 3.4 + .4;
  return mix(c.rgb, FOAM, sat(1.2 - abs(shore - lap) * .9) * .6);
#else
  float wet = ease(1., 16., shore);
  vec4 swell = noise(q / 64. + flow * vec2(1, .5));
  vec4 chop = noise(turn(q, vec2(.8, .6)) / 21. + swell.xy * .9 - flow * vec2(1, 2.5));
  // Wavelets lie in rows, each with a noise of its own.
  float row = (q.y + chop.z * 4. + swell.z * 13.) / 11. + flow * 2.;
  vec4 cross = noise(vec2(q.x / 44. + mod(floor(row), 80.) * 3.4 + flow * 1.5, floor(row) * 1.4 + flow * 2.5));
  bend += (chop.xy - .5) * 3.8;
  c.rgb = ground(p + bend * wet * uUnit).rgb;
  c.rgb += caustics(c.rgb, q + bend, swell, chop, shore);

  // The sky: drifting cloud, strokes of light on the wavelets, and at night the moon.
  vec2 fromMoon = q - uMoon / uUnit;
  vec4 sky = noise((q + bend * 5.) / vec2(330, 190) + flow * vec2(.15, 0));
  float near = 1. / (1. + dot(fromMoon, fromMoon) / (30000. - NIGHT * 21000.)), open = ease(25., 90., shore);
  float cloud = ease(.52, .72, sky.x * .72 + swell.w * .22 + chop.w * .06);
  c.rgb = mix(c.rgb, mix(FOAM, SHALLOWS, .6 - NIGHT * .25), open * (cloud * .085 + near * (.12 + NIGHT * .14)));
  float girth = cross.x * .75 + swell.y * .2 + sky.y * .2 + near * (.1 + NIGHT * .25) - .84;
  float wavelet = girth * 7. - abs(fract(row) - .5) * 11.;
  c.rgb = mix(c.rgb, mix(FOAM, SHALLOWS, .3), sat(wavelet * uUnit / uPixel) * sat(girth * 9.) * open * (.12 + near * (.2 + NIGHT * .3)));
  float moon = length(fromMoon + bend * vec2(1.4, .7) + vec2(sin(row * TAU) * (.6 + swell.x * 2.4), 0));
  c.rgb = mix(c.rgb, mix(FOAM, vec3(1, .98, .86), .7), NIGHT * wet * (ease(33., 30.5, moon) * (.62 + .16 * chop.w) + .16 * ease(70., 20., moon)));

  // A wavering line at the shore, and a broken one that runs in to meet it.
  float lap = shore - 1.6 - sin(uTime * 1.2 + swell.x * 9.) * 1.1, run = fract(swell.y * .7 - flow * 1.5);
  float foam = ease(1.3 + chop.x * .6, .2, abs(lap)) * (.15 + .7 * chop.w);
  foam += ease(1., .1, abs(shore - 3. - run * 13. - chop.y * 2.)) * hump(0., 1., run) * ease(.35, .65, chop.z) * .4;
  return mix(c.rgb, FOAM, foam);
#endif
}
`;

export const waterShader: Shader = {
  varyings: 'vec2 vPlace;',
  vertex: /* glsl */ `
in vec2 corner;
void main() {
  gl_Position = vec4(corner.x * 2. - 1., corner.y, 0, 1);
  vPlace = (gl_Position.xy - projectionMatrix[3].xy) / vec2(projectionMatrix[0].x, projectionMatrix[1].y);
}`,
  fragment: /* glsl */ `
${throughWater}
void main() { pixel = vec4(throughWater(vPlace, vec2(0)), 1); }`,
};

/**
 * A ring, or one arc of a wake. a: centre, last radius, strength. b: age from 0 to 1, a spare, and for a
 * wake the duck's heading. With `LENS`, it draws the bed as the ripple bends it.
 */
export const rippleShader: Shader = {
  varyings: 'vec4 vPlace; vec3 vWave; vec2 vHeading;',
  vertex: /* glsl */ `
in vec2 corner;
in vec4 a, b;
void main() {
  float wake = dot(b.zw, b.zw), left = 1. - b.x;
  float radius = a.z * mix(1. - left * left * .94, 1. - left * (.5 + left * .22), wake);
  float wave = mix(4. + radius * .13, 2.5 + radius * .16, wake);
  float reach = corner.y > 0. ? (radius + wave * .5) * 1.02 : max(0., radius - wave * (2.5 - wake * 1.9));
  vec2 away = unit(corner.x * TAU) * reach;
#ifdef LENS
  away *= step(wake, .5);
#endif
  vPlace = vec4(a.xy + away, away);
  vWave = vec3(radius, wave, a.w * left * mix(1., left, .6) * sat(b.x * 14.));
  vHeading = b.zw;
  gl_Position = toClip(vPlace.xy);
}`,
  fragment: /* glsl */ `
${throughWater}
void main() {
  float reach = length(vPlace.zw), phase = (reach - vWave.x) / vWave.y, wake = dot(vHeading, vHeading);
  vec2 away = vPlace.zw / reach;
  float body = ease(.5, .1, phase) * ease(wake * 1.9 - 2.5, 0., phase);
#ifdef LENS
  pixel = vec4(throughWater(vPlace.xy, away * sin(phase * TAU) * vWave.z * body * 7.), 1) * sat(body * 6.) * sat(vWave.z * 9.);
#else
  float crest = 1. - abs(fract(phase + .5) - .5) * 2., ahead = dot(away, vHeading);
  body *= vWave.z * mix(1., ease(.6, 0., ahead) * ease(-1.08, -.35, ahead), wake) * ease(.02, .045, waterDepth(vPlace.xy));
  float light = ease(.45, 1., crest) * (.8 + .3 * dot(away, SUN));
  pixel = (vec4(FOAM, 1) * light + vec4(SHADOW, 1) * ease(.6, 0., crest) * .16) * body;
#endif
}`,
};
