import type { Shader } from '../kit/kit';

/** The baked ground as it looks through moving water. `bend` is a ripple's refraction, in art units. */
export const throughWater = /* glsl */ `
uniform sampler2D uBefore;
uniform vec4 uBeforeMap;
uniform float uFade;
uniform vec2 uMoon;

vec4 ground(vec2 p) {
  vec4 now = textureLod(uGround, p * uGroundMap.xy + uGroundMap.zw, 0.);
#ifdef FADING
  now = mix(textureLod(uBefore, p * uBeforeMap.xy + uBeforeMap.zw, 0.), now, uFade);
#endif
  return now;
}

vec3 throughWater(vec2 p, vec2 bend) {
  vec4 c = ground(p);
  float shore = shoreDistance(c.a), flow = uTime * 8. / TAU / 10.;
  vec2 q = p / uUnit;
#ifdef LOW
  vec2 zigzag = abs(fract(vec2(q.x + q.y, q.x - q.y * 1.3) * .009 + flow * vec2(1, -1.5)) - .5);
  float lap = (zigzag.x + zigzag.y) * 3.4 + .4;
  return mix(c.rgb, FOAM, sat(1.2 - abs(shore - lap) * .9) * .6);
#else
  float wet = ease(1., 16., shore);
  vec4 swell = noise(q / 64. + flow * vec2(1, .5));
  vec4 chop = noise(turn(q, vec2(.8, .6)) / 21. + swell.xy * .9 - flow * vec2(1, 2.5));
  vec4 cross = noise(turn(q, vec2(.28, -.96)) / 26. + chop.zw * .45 + flow * vec2(2, -1));
  bend += (chop.xy + cross.xy - 1.) * 2.6;
  c.rgb = ground(p + bend * wet * uUnit).rgb;

  // Caustics are the thin places where two noises agree.
  vec2 threads = 1. - min(abs(chop.xy - cross.zw) * 5.5, 1.);
  threads *= threads * threads;
  float caustic = (threads.x + threads.y) * .4 + threads.x * threads.y;
  c.rgb += mix(FOAM, c.rgb, .45) * caustic * wet * (.015 + .24 * ease(135., 15., shore)) * (.25 + swell.z) * (1. - NIGHT * .45 - INK * .6);

  // The sky, in slow bands, and at night the moon.
  vec2 fromMoon = q - uMoon / uUnit;
  float sheen = ease(.5, 1., swell.w * .7 + chop.w * .3), near = 1. / (1. + dot(fromMoon, fromMoon) / 22000.);
  c.rgb = mix(c.rgb, mix(FOAM, SHALLOWS, .35), wet * (sheen * (.05 + near * .12) + near * .1));
  float moon = length(fromMoon + bend * vec2(3.4, 1.6));
  c.rgb = mix(c.rgb, mix(FOAM, vec3(1, 1, .92), .6), NIGHT * wet * (ease(31., 28., moon) * (.5 + .14 * swell.z) + .2 * ease(95., 10., moon)));
  c.rgb = mix(c.rgb, FOAM, ease(.74, .84, chop.z * cross.y + near * .06) * ease(.45, .7, swell.y) * wet * threads.x * .9);

  // A wavering line at the shore, and a broken one that runs in to meet it.
  float lap = shore - 1.6 - sin(uTime * 1.2 + swell.x * 9.) * 1.1, run = fract(swell.y * .7 - flow * 1.5);
  float foam = ease(1.3 + chop.x * .6, .2, abs(lap)) * (.35 + .5 * cross.x);
  foam += ease(1., .1, abs(shore - 3. - run * 13. - chop.y * 2.)) * hump(0., 1., run) * ease(.35, .65, cross.z) * .4;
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
  body *= vWave.z * mix(1., ease(.75, .1, ahead) * ease(-1.25, -.2, ahead), wake) * ease(.02, .045, waterDepth(vPlace.xy));
  float light = ease(.45, 1., crest) * (.8 + .3 * dot(away, SUN));
  pixel = (vec4(FOAM, 1) * light + vec4(SHADOW, 1) * ease(.6, 0., crest) * .16) * body;
#endif
}`,
};
