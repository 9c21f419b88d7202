import {
  CustomBlending,
  Group,
  LinearFilter,
  NearestFilter,
  NoBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  WebGLRenderTarget,
  ConstantAlphaFactor,
  type Mesh,
  type BlendingDstFactor,
  type Camera,
  type ShaderMaterialParameters,
  type WebGLRenderer,
} from 'three';
import { failure } from '../../../core/error';
import { clamp } from '../../../core/maths';
import { hashText } from '../../../core/random';
import type { Shore } from '../../sim/habitat/shore';
import { BANK_ALPHA, ORDER, meshOf, type Frame, type Kit } from '../kit/kit';
import type { Rocks } from '../rocks';
import { Garden } from './garden';
import { flowerShader, leafShader } from './plants.glsl';
import type { Field } from './site';
import { soilShader } from './soil.glsl';
import { stoneShader } from './stone.glsl';
import { createGrid, survey } from './survey';

/** A baked picture of the bank and the bed, and what it shows. */
interface Bake {
  readonly target: WebGLRenderTarget;
  readonly field: Field;
  readonly shore: Shore;
}

const MAX_SIDE = 4096;

/** Blends colour as usual, and either keeps the water's depth in alpha or covers it with `blendAlpha`. */
function blending(blendDstAlpha: BlendingDstFactor, blendAlpha = 0): ShaderMaterialParameters {
  return {
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendSrcAlpha: ConstantAlphaFactor,
    blendDstAlpha,
    blendAlpha,
  };
}

/** Paints all that never moves into one texture, on the GPU, and draws the plants that sway above it. */
export class Ground {
  /** What the water needs: the bake before this one, how far it has faded from that, and the moon's place. */
  readonly uniforms = {
    uBefore: { value: null as unknown },
    uBeforeScale: { value: new Float32Array(2) },
    uBeforeOffset: { value: new Float32Array(2) },
    uFade: { value: 1 },
    uMoon: { value: new Float32Array(2) },
  };
  readonly painting = new Group();
  private lastBake: Bake | undefined;
  private oldBake: Bake | undefined;
  private readonly garden = new Garden();
  private readonly soil = createGrid();
  private readonly seed = new Float32Array(2);
  private readonly swaying: Mesh[];
  private readonly still = { value: 0 };
  private readonly stretch = new Float32Array(2);

  constructor(
    private readonly kit: Kit,
    private readonly rocks: Rocks,
  ) {
    const { weeds, stones, bank, canopy } = this.garden;
    const plain = { uStretch: { value: this.stretch }, uOpacity: { value: 1 } };
    const [keep, cover] = [blending(OneFactor), blending(OneMinusSrcAlphaFactor, BANK_ALPHA)];
    const top = blending(OneMinusSrcAlphaFactor);
    const passes = [
      [
        this.soil,
        kit.material(
          soilShader,
          undefined,
          { uSeed: { value: this.seed }, uStill: this.still, uMoon: this.uniforms.uMoon },
          { blending: NoBlending },
        ),
      ],
      [
        weeds.leaves.geometry,
        kit.material(leafShader, undefined, { ...plain, uOpacity: { value: 0.17 } }, keep),
      ],
      [stones.geometry, kit.material(stoneShader, undefined, {}, cover)],
      [bank.leaves.geometry, kit.material(leafShader, undefined, plain, cover)],
      [bank.flowers.geometry, kit.material(flowerShader, undefined, plain, cover)],
      [canopy.leaves.geometry, kit.material(leafShader, 'CAST', plain, keep)],
      [canopy.flowers.geometry, kit.material(flowerShader, 'CAST', plain, keep)],
      [rocks.stones.geometry, kit.material(stoneShader, 'AFLOAT', {}, top)],
      [canopy.leaves.geometry, kit.material(leafShader, undefined, plain, top)],
      [canopy.flowers.geometry, kit.material(flowerShader, undefined, plain, top)],
    ] as const;
    passes.forEach(([geometry, material], i) => this.painting.add(meshOf(kit.own(geometry), material, i)));
    this.swaying = [
      kit.draw(canopy.leaves.geometry, kit.material(leafShader, undefined, plain), ORDER.canopy),
      kit.draw(canopy.flowers.geometry, kit.material(flowerShader, undefined, plain), ORDER.canopy),
    ];
    kit.own(this);
  }

  /** The camera must frame `field`, and the kit must hold the colours to paint with. */
  bake(renderer: WebGLRenderer, camera: Camera, { world: { shore, seed }, high }: Frame, field: Field): void {
    // At low quality nothing laps or sways, and the last three passes take the place of live meshes.
    this.still.value = +!high;
    this.rocks.setBaked(!high);
    for (const mesh of this.swaying) mesh.visible = high;
    for (const pass of this.painting.children.slice(-3)) pass.visible = !high;
    const hash = hashText(`${seed}`);
    this.seed.set([hash % 2000, (hash >>> 16) % 2000]);
    this.stretch.fill(1);
    survey(this.soil, shore, field);
    this.garden.plant(shore, field, seed);

    const { width, height } = renderer.domElement;
    // With no refraction, each texel is one pixel, and needs no blending with the next.
    const filter = high ? LinearFilter : NearestFilter;
    const maxSide = Math.min(MAX_SIDE, renderer.capabilities.maxTextureSize);
    const target = new WebGLRenderTarget(clamp(width, 1, maxSide), clamp(height, 1, maxSide), {
      depthBuffer: false,
      minFilter: filter,
      magFilter: filter,
    });
    renderer.setRenderTarget(target);
    const gl = renderer.getContext();
    // Painting would fail in silence, and leave the pond black.
    if (gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE && !gl.isContextLost())
      throw failure('drawFailed', 'The graphics driver refused a texture for the ground');
    renderer.render(this.painting, camera);
    renderer.setRenderTarget(null);
    this.dropOldBake();
    this.oldBake = this.lastBake;
    this.lastBake = { target, field, shore };
    this.kit.uniforms.uGround.value = target.texture;
    this.uniforms.uBefore.value = (this.oldBake ?? this.lastBake).target.texture;
    this.fit(shore);
  }

  /** Stretches what was baked over the pond as it is now, which is near enough until the next bake. */
  fit(shore: Shore): void {
    const { lastBake } = this;
    if (!lastBake) return;
    this.stretch[0] = shore.width / lastBake.shore.width;
    this.stretch[1] = shore.height / lastBake.shore.height;
    const { uGroundScale, uGroundOffset } = this.kit.uniforms;
    const { uBeforeScale, uBeforeOffset } = this.uniforms;
    mapOnto(lastBake, shore, uGroundScale.value, uGroundOffset.value);
    mapOnto(this.oldBake ?? lastBake, shore, uBeforeScale.value, uBeforeOffset.value);
  }

  dropOldBake(): void {
    this.oldBake?.target.dispose();
    this.oldBake = undefined;
  }

  dispose(): void {
    this.dropOldBake();
    this.lastBake?.target.dispose();
  }
}

function mapOnto(
  { field, shore: baked }: Bake,
  shore: Shore,
  scale: Float32Array,
  offset: Float32Array,
): void {
  scale[0] = baked.width / shore.width / field.width;
  scale[1] = -baked.height / shore.height / field.height;
  offset[0] = -field.left / field.width;
  offset[1] = 1 + field.top / field.height;
}
