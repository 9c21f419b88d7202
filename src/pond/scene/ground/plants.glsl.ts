import type { Shader } from '../kit/kit';
import { greens } from './soil.glsl';

export const BLADE = 0;
export const LEAF = 1;
export const FROND = 2;
export const TWIG = 3;
export const BULRUSH = 4;
/** Not a leaf, but the pool of shade that a whole plant throws on those before it. */
export const SHADE = -1;

export const CLOVER = 0;
export const DAISY = 1;
export const BUTTERCUP = 2;
export const VIOLET = 3;
export const BLOSSOM = 4;

/** How far the wind, and a resize that is not yet baked, move a part that is `free` units from its root. */
const wind = /* glsl */ `
uniform vec2 uStretch;
vec4 blown(vec2 p, float free) {
  float gust = sin(uTime * .7 - p.x / uUnit * .006) + .45 * sin(uTime * 1.9 - dot(p, vec2(.021, .017)) / uUnit);
  return toClip((p + vec2(1, .55) * gust * free * uUnit) * uStretch);
}
`;

/**
 * Anything long. a: root, angle, length. b: half width, bend, kind, height above the ground.
 * c: tone, warmth, and how far the root and the tip sway. With `CAST`, only its shadow on the ground.
 */
export const leafShader: Shader = {
  varyings: 'vec4 vLeaf; vec4 vLook; vec3 vDark; vec3 vLight;',
  vertex: /* glsl */ `
in vec2 corner;
in vec4 a, b, c;
${wind}${greens}
void main() {
  float margin = 1.5 * uUnit + uPixel, t = corner.x;
#ifdef CAST
  margin += b.w * .3;
#endif
  vec2 along = unit(a.z + b.y * t);
  float across = corner.y * (b.x + margin);
  vec2 p = a.xy + unit(a.z + b.y * t * .5) * a.w * t + vec2(-along.y, along.x) * across;
#ifdef CAST
  p -= SUN * b.w * (.4 + .6 * t);
#endif
  vLeaf = vec4(t, across, b.x, a.w);
  float kind = b.z, tone = c.x + dapple(a.xy) + (t - .6) * .3;
  vLook = vec4(unturn(SUN, along).y, kind, b.w, 1. / uPixel);
  vec3 bark = themed(kind > 3.5 ? vec3(.56, .34, .18) : vec3(.4, .28, .24));
  vDark = kind > 2.5 ? bark * .75 : green(tone - .1, c.y);
  vLight = kind > 2.5 ? bark * 1.3 : green(tone + .13, c.y);
  gl_Position = blown(p, mix(c.z, c.w, t * t));
}`,
  fragment: /* glsl */ `
uniform float uVeil;
void main() {
  float t = vLeaf.x, y = abs(vLeaf.y), kind = vLook.y, u = y / vLeaf.z, leafy = float(abs(kind - 1.) < .5);
  float shape = kind < .5 ? (1. - t * t * t) * min(.5 + t * 1.5, 1.) : kind > 3.5 ? min(min(t, 1. - t) * 6., 1.) : kind > 2.5 ? 1. - t * .15 : t * (1. - t) * (5.1 - t * 2.4);
  shape = mix(shape, sqrt(abs(shape)), kind > 3.5 ? 1. : leafy * (.7 - t * .6));
  float edge = y - shape * vLeaf.z, ends = sat(min(t, 1. - t) * 5. + .2);
#ifdef CAST
  float blur = vLook.z * .3 + uPixel;
  pixel = vec4(SHADOW, 1) * ease(blur, -blur, edge) * hump(-.25, 1.15, t) * (.3 - INK * .26);
#else
  float rib = abs(fract(t * vLeaf.w / vLeaf.z * 1.7 - u * .9) - .5) * 2.;
  if (abs(kind - 2.) < .5) edge = max(edge, min(y - .5 * uUnit, (rib - .88 + .75 * u * u / (shape * shape + .01)) * vLeaf.z * .25));
  // One half of a folded leaf faces the light. A broad one also has veins and a pale rim.
  float side = clamp(vLeaf.y * vLook.w, -1., 1.) * vLook.x, outside = edge / uUnit;
  float light = .43 + side * .28 + leafy * (.55 * sat(1. - u * 8.) + .22 * sat(1. - rib * 3.) + .3 * sat(1. + outside * .7) - .17);
  float contact = sat(.55 - outside * .4 - side * .2) * ends, pool = sat(1.45 - 1.45 * (u * u + 1. - t * (4. - 4. * t)));
  pixel = kind < 0. ? vec4(SHADOW, 1) * pool * pool * (.62 - INK * .58)
    : over(vec4(SHADOW, 1) * contact * contact * (.55 - INK * .48), mix(vDark, vLight, light), sat(.5 - edge * vLook.w));
#endif
  pixel *= uVeil;
}`,
};

/** Anything with petals or lobes; the same values as a leaf's, with a radius for its length. */
export const flowerShader: Shader = {
  varyings: 'vec2 vPlace; vec4 vLook; vec3 vPetal; vec3 vShade; vec4 vHeart;',
  vertex: /* glsl */ `
in vec2 corner;
in vec4 a, b, c;
${wind}${greens}
void main() {
  float kind = b.z, maple = kind > 3.5 ? AUTUMN : 0., radius = a.w * (1. + maple * .5);
  vPlace = vec2(corner.x * 2. - 1., corner.y) * 1.15 - SUN * .12;
  vec2 p = a.xy + vPlace * radius;
#ifdef CAST
  p += vPlace * radius * .6 - SUN * b.w;
#endif
  vLook = vec4(kind < .5 ? 3. : kind < 1.5 ? 9. : 5. + step(.5, maple) * 2., a.z / TAU, maple, radius / uPixel);
  vPetal = kind < .5 ? green(c.x + .08, c.y)
    : kind < 1.5 ? themed(vec3(1, .99, .94))
    : kind < 2.5 ? themed(vec3(1, .82, .25))
    : kind < 3.5 ? themed(mix(mix(vec3(.5, .44, .88), vec3(.64, .72, 1), c.y), vec3(.75, .25, .2), AUTUMN))
    : mix(mix(BLOSSOM, FOAM, sat(c.x * .95 - .05) * (1. - NIGHT * .35)), mix(BLOSSOM * (.7 + c.y * .6), GLOW, c.y * c.y * c.y * .75), maple);
  vPetal = shaded(vPetal, sat((.55 - c.x) * .7) * step(.5, kind));
  vShade = shaded(kind > 3.5 ? mix(BLOSSOM, vPetal, maple) : vPetal, .5);
  vHeart = vec4(kind > 3.5 ? shaded(BLOSSOM, .6 + INK * .8) : themed(vec3(.98, .7, .16)), step(.5, kind) * (1. - maple));
  gl_Position = blown(p, c.z);
}`,
  fragment: /* glsl */ `
void main() {
  float r = length(vPlace);
#ifdef CAST
  pixel = vec4(SHADOW, 1) * ease(1., .1, r) * (.15 - INK * .13);
#else
  float turns = fract(atan(vPlace.y, vPlace.x) / TAU + vLook.y), lobe = abs(fract(turns * vLook.x) - .5) * 2.;
  float rim = mix(1. - .42 * lobe * lobe * lobe, (1. - .58 * lobe) * (.5 + 2.2 * turns * (1. - turns)), vLook.z);
  vec3 petal = mix(vPetal, vShade, sat(lobe * lobe * .45 - dot(vPlace, SUN) * .15 + .35 - r * .55));
  petal = mix(petal, vHeart.rgb, sat(.5 + (.2 - r) * vLook.w) * vHeart.a);
  pixel = over(vec4(SHADOW, 1) * sat(1.8 - vLook.z * .5 - 1.7 * length(vPlace + SUN * .2)) * .26, petal, sat(.5 + (rim - r) * vLook.w));
#endif
}`,
};
