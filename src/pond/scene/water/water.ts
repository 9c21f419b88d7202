import { NoBlending, type IUniform, type Mesh, type RawShaderMaterial } from 'three';
import { hasLand, type SceneryName } from '../../theme/scenery';
import { ORDER, type Frame, type Kit, type Layer } from '../kit/kit';
import { numberedSprites } from '../kit/sprites';
import { waterShader } from './water.glsl';

/** The whole box: the baked ground, with moving water over the bed. */
export class Water implements Layer {
  /** Low and high quality, then each again while one ground fades into the next. */
  private readonly materials: RawShaderMaterial[];
  private readonly landless: RawShaderMaterial[];
  private readonly mesh: Mesh;

  constructor(
    kit: Kit,
    private readonly uniforms: Record<string, IUniform>,
  ) {
    // One strip, whose shader needs nothing but its corners.
    const quad = numberedSprites(1, 4);
    [this.materials, this.landless] = ['LAND', 'NO_LAND'].map((land) =>
      ['LOW', 'HIGH', 'LOW FADING', 'HIGH FADING'].map((flags) =>
        kit.material(waterShader, `${land} ${flags}`, uniforms, { blending: NoBlending }),
      ),
    );
    this.mesh = kit.draw(quad.geometry, this.materials[0], ORDER.water);
  }

  materialsFor(scenery: SceneryName): RawShaderMaterial[] {
    return hasLand(scenery) ? this.materials : this.landless;
  }

  update({ high, scenery }: Frame): void {
    const materials = this.materialsFor(scenery);
    this.mesh.material = materials[(high ? 1 : 0) + (this.uniforms.uFade.value < 1 ? 2 : 0)];
    this.mesh.visible = scenery !== 'none';
  }
}
