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
  varyings: 'vec4 vLeaf; vec4 vLook; vec2 vSun;',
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
  vLook = vec4(c.x + dapple(a.xy), c.y, b.zw);
  vSun = unturn(SUN, along);
  gl_Position = blown(p, mix(c.z, c.w, t * t));
}`,
  fragment: /* glsl */ `
uniform float uVeil;
${greens}
void main() {
  float t = vLeaf.x, y = abs(vLeaf.y), kind = vLook.z, u = y / vLeaf.z;
  float shape = kind < .5 ? (1. - t * t * t) * (.5 + sat(t * 3.) * .5) : kind > 3.5 ? sqrt(sat(min(t, 1. - t) * 6.)) : kind > 2.5 ? 1. - t * .15 : t * (1. - t) * (1. + (1. - t) * .9) * 2.7;
  if (abs(kind - 1.) < .5) shape = mix(shape, sqrt(sat(shape)), .7 - t * .6);
  float edge = y - shape * vLeaf.z;
#ifdef CAST
  float blur = vLook.w * .3 + uPixel;
  pixel = vec4(SHADOW, 1) * ease(blur, -blur, edge) * hump(-.25, 1.15, t) * (.3 - INK * .26) * step(0., kind);
#else
  float rib = abs(fract(t * vLeaf.w / vLeaf.z * 1.7 - u * .9) - .5) * 2.;
  if (abs(kind - 2.) < .5) edge = max(edge, min(y - .5 * uUnit, (rib - 1. + .75 * u * u / (shape * shape + .01) + .12) * vLeaf.z * .25));
  // One half of a folded leaf faces the light.
  float tone = vLook.x + (t - .6) * .3 + clamp(vLeaf.y / uPixel, -1., 1.) * vSun.y * .065;
  if (abs(kind - 1.) < .5) tone += .12 * ease(.13, 0., u) + .05 * ease(.4, 0., rib) + .07 * ease(-1.6 * uUnit, 0., edge) - .04;
  vec3 colour = kind > 2.5 ? themed(kind > 3.5 ? vec3(.56, .34, .18) : vec3(.4, .28, .24)) * (1. + vLeaf.y / vLeaf.z * vSun.y * .3) : green(tone, vLook.y);
  float contact = ease(1.8 * uUnit, -uUnit, edge - vLeaf.y / (y + .01) * vSun.y * -.6 * uUnit) * hump(-.1, 1.1, t);
  pixel = over(vec4(SHADOW, 1) * contact * (.42 - INK * .36), colour, sat(.5 - edge / uPixel));
  if (kind < 0.) pixel = vec4(mix(SHADOW, LEAVES, .15), 1) * ease(1., .35, length(vec2(t * 2. - 1., u))) * (.72 - INK * .68);
#endif
  pixel *= uVeil;
}`,
};

/** Anything with petals or lobes; the same values as a leaf's, with a radius for its length. */
export const flowerShader: Shader = {
  varyings: 'vec2 vPlace; vec4 vLook; vec2 vSize;',
  vertex: /* glsl */ `
in vec2 corner;
in vec4 a, b, c;
${wind}
void main() {
  float radius = a.w * (b.z > 3.5 ? 1. + AUTUMN * .5 : 1.);
  vPlace = vec2(corner.x * 2. - 1., corner.y) * 1.4;
  vec2 p = a.xy + vPlace * radius;
#ifdef CAST
  p += vPlace * radius * .3 - SUN * b.w;
#endif
  vLook = vec4(c.xy, b.z, a.z);
  vSize = vec2(uPixel / radius, b.w);
  gl_Position = blown(p, c.z);
}`,
  fragment: /* glsl */ `
uniform float uVeil;
${greens}
void main() {
  float r = length(vPlace), kind = vLook.z;
#ifdef CAST
  pixel = vec4(SHADOW, 1) * ease(1.3, .1, r) * (.15 - INK * .13);
#else
  float maple = kind > 3.5 ? AUTUMN : 0., angle = mod(atan(vPlace.y, vPlace.x) + vLook.w, TAU) / TAU;
  float lobe = abs(fract(angle * (kind < .5 ? 3. : kind < 1.5 ? 9. : 5. + step(.5, maple) * 2.)) - .5) * 2.;
  float rim = mix(1. - .42 * lobe * lobe * lobe, (1. - .58 * lobe) * (.5 + .55 * sin(angle * 3.14)), maple);
  vec3 petal = kind < .5 ? green(vLook.x + r * .1, vLook.y)
    : kind < 1.5 ? themed(vec3(1, .99, .94))
    : kind < 2.5 ? themed(vec3(1, .82, .25))
    : kind < 3.5 ? themed(mix(mix(vec3(.47, .42, .86), vec3(.62, .72, 1), vLook.y), vec3(.75, .25, .2), AUTUMN))
    : mix(mix(BLOSSOM, FOAM, sat(vLook.x * .9 + r * .4 - .3) * (1. - NIGHT * .35)), mix(BLOSSOM * (.7 + vLook.y * .6), GLOW, vLook.y * vLook.y * vLook.y * .75), maple);
  petal = shaded(petal, sat(lobe * lobe * .3 - dot(vPlace, SUN) * .12 + (kind > .5 ? (.55 - vLook.x) * .7 : 0.)));
  vec3 heart = kind > 3.5 ? shaded(BLOSSOM, .6 + INK * .8) : themed(vec3(.98, .7, .16));
  petal = mix(petal, heart, sat(.5 + (.2 - r) / vSize.x) * step(.5, kind) * (1. - maple));
  pixel = over(vec4(SHADOW, 1) * ease(1.15 - maple * .3, .5, length(vPlace + SUN * .22)) * (.24 - INK * .02), petal, sat(.5 + (rim - r) / vSize.x));
#endif
  pixel *= uVeil;
}`,
};
