import { NoBlending, type IUniform, type Mesh, type RawShaderMaterial } from 'three';
import { ORDER, type Frame, type Kit, type Layer } from '../kit/kit';
import { defineRecord } from '../kit/record';
import { Sprites } from '../kit/sprites';
import { waterShader } from './water.glsl';

/** The whole box: the baked ground, with moving water over the bed. */
export class Water implements Layer {
  /** Low and high quality, then each again while one ground fades into the next. */
  readonly materials: RawShaderMaterial[];
  private readonly mesh: Mesh;

  constructor(
    kit: Kit,
    private readonly uniforms: Record<string, IUniform>,
  ) {
    // One strip, whose shader needs nothing but its corners.
    const quad = new Sprites(defineRecord('Water', { unused: 'float' }), 4);
    quad.add({});
    quad.commit();
    this.materials = ['LOW', 'HIGH', 'LOW FADING', 'HIGH FADING'].map((flags) =>
      kit.material(waterShader, flags, uniforms, { blending: NoBlending }),
    );
    this.mesh = kit.draw(quad.geometry, this.materials[0], ORDER.water);
  }

  update({ high }: Frame): void {
    this.mesh.material = this.materials[(high ? 1 : 0) + (this.uniforms.uFade.value < 1 ? 2 : 0)];
  }
}
