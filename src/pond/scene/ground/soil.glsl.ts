import type { Shader } from '../kit/kit';

/** The greens of the bank, from deep shade (0) to full sun (1), and from cool (0) to warm (1). */
export const greens = /* glsl */ `
vec3 green(float tone, float warmth) {
  vec3 dark = mix(LEAVES, mix(LEAVES, MIDWATER, .5), .6 - .6 * warmth);
  vec3 middle = mix(mix(GRASS, SHALLOWS, .3) * mix(.85, 1., INK), GRASS, warmth);
  vec3 bright = mix(PAD, mix(FOAM, GLOW, warmth * (1. - max(INK, NIGHT))), .38 - NIGHT * .16 + INK * .5);
  vec3 c = mix(mix(dark, SHADOW, .55 - INK * .35), dark, ease(-.15, .3, tone));
  return mix(mix(c, middle, sat(tone * 3. - .9)), bright, sat(tone * 2.4 - 1.5));
}
`;

/** The lawn, the beach and the bed under the water. It runs once, so it can afford its loops. */
export const soilShader: Shader = {
  varyings: 'vec2 vPlace; vec3 vShore;',
  vertex: /* glsl */ `
in vec2 place;
in vec3 shore;
uniform vec2 uSeed;
void main() {
  vPlace = place / uUnit + uSeed;
  vShore = shore;
  gl_Position = toClip(place);
}`,
  fragment: /* glsl */ `
${greens}
void main() {
  vec2 p = vPlace;
  float px = uPixel / uUnit;
  vec4 broad = noise(p / 150.), medium = noise(turn(p, unit(1.)) / 47.), fine = noise(turn(p, unit(2.)) / 13.);
  float grain = noise(turn(p, unit(3.)) / 1.3).x - .5;
  float shore = vShore.x + (fine.x - .5) * 1.6;
  float depth = sat(vShore.y + ((broad.x - .5) * .3 + (medium.x - .5) * .1) * ease(0., .3, vShore.y));

  // Sand, combed by the water, under pebbles that lie in drifts.
  vec3 bed = SAND * (.96 + .07 * fine.y + .06 * grain);
  bed *= 1. + .035 * sin(shore * .55 + medium.y * 14.) * ease(0., 14., shore);
  float stony = ease(.25, .75, medium.z * .6 + broad.z * .4);
  for (float i = 0.; i < 5.; i++) {
    float cell = 7. + i * i * 1.5 + i * 2.;
    vec2 axis = unit(i * 2.1), q = turn(p, axis) / cell + i * 7.3;
    vec3 h = hash(q), k = hash(q + 71.);
    float drift = noise(unturn(floor(q) - i * 7.3, axis) * cell / 90.).w;
    if (k.z > (.12 + ease(.3, .7, drift) * .8) * (1. - i * .1) || shore < -3. && i > 1.) continue;
    q = unturn(fract(q) - .5 - (h.xy - .5) * .2, axis);
    vec2 way = unit(h.z * TAU), radii = vec2(.33, .2 + .08 * k.x) * (.6 + .4 * k.y);
    float blur = (px + depth * 3.5) / cell / radii.y;
    bed = shaded(bed, .6 * ease(1.25 + blur, .7, length(turn(q + SUN * .06, way) / radii)));
    vec3 pebble = mix(mix(ROCK, SAND, h.x), h.y < .5 ? LEAVES : FOAM, abs(h.y - .5) * .8);
    bed = mix(bed, pebble * (1. + dot(q, SUN) * .55 * (1. - INK * .7)), ease(1. + blur * .7, 1. - blur * .7, length(turn(q, way) / radii)));
  }
  bed = mix(bed, LEAVES, ease(.5, .9, broad.y * .55 + medium.w * .3 + fine.z * .15) * ease(5., 50., shore) * .6);

  // Water is laid on in washes, like watercolour, and the bed shows through less in each.
  float wash = depth * 6. + fine.w * .25;
  depth = mix(depth, (floor(wash) + ease(.35, .65, fract(wash))) / 6., .22);
  vec3 water = mix(mix(SHALLOWS, MIDWATER, ease(.02, .55, depth)), DEEP, ease(.35, 1.1, depth));
  water *= mix(vec3(1), bed / (SAND + .01), .85 * pow(1. - depth * .86, 2.)) + grain * .02;
  water = mix(mix(bed, SHALLOWS, .3), water, ease(-4., 20., shore));
  water = mix(water, mix(DEEP, SHADOW, .3), ease(8., -10., vShore.z + fine.y * 6. - 3.) * .3);
  vec3 beach = shaded(bed, ease(-7., 0., shore + medium.y * 3. - 1.) * .4);
  vec3 c = mix(beach, water, ease(-px, px, shore));

  // The lawn: layers of blades, darkest first, which thin out on to the sand.
  float inland = -shore - 2. - 24. * ease(.3, .85, broad.w * .6 + medium.x * .4);
  vec2 seaward = vec2(dFdx(vShore.x), -dFdy(vShore.x)) / px;
  float sun = .2 + broad.y * .26 + medium.z * .14;
  c = shaded(c, ease(-7., 2., inland) * .6);
  c = mix(c, green(sun, broad.z), ease(0., 3., inland + fine.z * 4. - 2.));
  for (float i = 0.; i < 16. && inland > -9.; i++) {
    vec2 axis = unit(i * 2.4), q = turn(p, axis) / 13. + i * 3.7;
    vec3 h = hash(q);
    q = unturn(fract(q) - .5 - (h.xy - .5) * .2, axis) * 13.;
    if (inland + dot(q, seaward) < h.x * 5. - 3.) continue;
    q = turn(q, unit(h.z * 1.5 + broad.x * 3. - 1.)) / vec2(5.2, 1);
    float side = abs(q.y + q.x * q.x * (h.y - .5) * 3.) - (1. - q.x * q.x) * (.85 - q.x * .3);
    c = mix(c, green(sun + i * .014 + (h.y - .5) * .2 + q.x * .07, broad.z * .6 + h.x * .5), sat(.5 - side / px) * step(abs(q.x), 1.));
  }
  pixel = vec4(c, sqrt(sat((shore + 4.) / 170.)));
}`,
};
