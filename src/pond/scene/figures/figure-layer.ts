import { CanvasTexture, type BufferGeometry, type IUniform, type Mesh, type Texture } from 'three';
import { isFigure, type Figure, type FigureProp, type Figures, type Stance } from '../../theme/figures';
import { ORDER, type Kit, type Shader } from '../kit/kit';
import { duckFigureShader, foodFigureShader, lilyFigureShader } from './figure.glsl';

/** The sprites that our own art is drawn from, and what their poses need. */
export interface Painted {
  readonly geometry: BufferGeometry;
  readonly uniforms?: Record<string, IUniform>;
}

/** One image, on all the sprites of a kind: a draw for them, and one for their shadows. */
class Slot {
  private readonly uniforms = {
    uFigure: { value: null as Texture | null },
    uExtent: { value: [1, 1] },
    uPeakX: { value: 0 },
  };
  private readonly meshes: Mesh[];

  constructor(kit: Kit, { geometry, uniforms }: Painted, shader: Shader, flag: string, order: number) {
    const all = { ...uniforms, ...this.uniforms };
    this.meshes = [
      kit.draw(geometry, kit.material(shader, `${flag} CAST`, all), ORDER.shadows),
      kit.draw(geometry, kit.material(shader, flag, all), order),
    ];
    kit.own({ dispose: () => this.uniforms.uFigure.value?.dispose() });
  }

  show(figure: Figures[FigureProp]): void {
    const { uFigure, uExtent, uPeakX } = this.uniforms;
    const shown = isFigure(figure) ? figure : undefined;
    for (const mesh of this.meshes) mesh.visible = !!shown;
    if (uFigure.value?.image === shown?.canvas) return;
    uFigure.value?.dispose();
    uFigure.value = shown ? textureOf(shown) : null;
    if (!shown) return;
    uExtent.value = [shown.width, shown.height];
    uPeakX.value = shown.peakX;
  }
}

function textureOf({ canvas }: Figure): Texture {
  return Object.assign(new CanvasTexture(canvas), { premultiplyAlpha: true, flipY: false });
}

/** Draws a page's images in the places of our ducks, lilies and pellets. */
export class FigureLayer {
  private readonly uniforms = { uBeak: { value: [-1, 0] }, uFromTop: { value: 0 }, uMarked: { value: 0 } };
  private readonly slots: Record<FigureProp, Slot>;

  constructor(kit: Kit, painted: Record<'ducks' | 'lilies' | 'food', Painted>) {
    const ducks = { ...painted.ducks, uniforms: { ...painted.ducks.uniforms, ...this.uniforms } };
    this.slots = {
      duckImage: new Slot(kit, ducks, duckFigureShader, 'DUCKS', ORDER.ducks),
      chiefImage: new Slot(kit, ducks, duckFigureShader, 'CHIEFS', ORDER.ducks),
      lilyImage: new Slot(kit, painted.lilies, lilyFigureShader, 'LILIES', ORDER.afloat),
      foodImage: new Slot(kit, painted.food, foodFigureShader, 'FOOD', ORDER.food),
    };
  }

  show(figures: Figures, { fromTop, beakX, beakY }: Stance): void {
    const { slots, uniforms } = this;
    slots.duckImage.show(figures.duckImage);
    slots.chiefImage.show(figures.chiefImage ?? figures.duckImage);
    slots.lilyImage.show(figures.lilyImage);
    slots.foodImage.show(figures.foodImage);
    uniforms.uMarked.value = Number(!figures.chiefImage);
    uniforms.uFromTop.value = Number(fromTop);
    uniforms.uBeak.value = [beakX, beakY];
  }
}
