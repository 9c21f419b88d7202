import type { OrthographicCamera, WebGLRenderer } from 'three';
import { fitPond, type Size } from '../look/fit';
import type { Shore } from '../sim/shore';
import type { Field } from './ground/site';
import { Ground } from './ground/ground';
import type { Frame, Kit } from './kit/kit';
import { Rocks } from './rocks';

/** How long a resize or a slider must rest before the ground is baked again. */
const REST_MS = 150;
const FADE_MS = 600;
/** The area of the default pond, in which an art unit is a pixel. */
const USUAL_AREA = 600_000;

/** Frames the camera, decides when to bake the ground, and fades from one look to the next. */
export class Scenery {
  readonly ground: Ground;
  readonly uniforms;
  /** The colours and moods that are asked for, that were last baked, and that the fade began with. */
  private wanted: number[] = [];
  private baked: number[] = [];
  private fadeFrom: number[] = [];
  private fadeStart = 0;
  private shore: Shore | undefined;
  private box: Size | undefined;
  private field!: Field;
  private pixelWidth = 0;
  private readonly rocks: Rocks;
  private bakedShore: Shore | undefined;
  private high = true;
  private due = true;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly kit: Kit,
    private readonly renderer: WebGLRenderer,
    private readonly redraw: () => void,
  ) {
    this.rocks = new Rocks(kit);
    this.ground = new Ground(kit, this.rocks);
    this.uniforms = { ...this.ground.before, uFade: { value: 1 }, uMoon: { value: new Float32Array(2) } };
    kit.own({ dispose: () => clearTimeout(this.timer) });
  }

  setColours(colours: number[]): void {
    if (`${colours}` === `${this.wanted}`) return;
    this.wanted = colours;
    this.bakeSoon();
  }

  update(frame: Frame, camera: OrthographicCamera, box: Size): void {
    const { shore } = frame.world;
    const { width } = this.renderer.domElement;
    if (shore !== this.shore || box !== this.box || width !== this.pixelWidth) {
      this.reframe(frame, camera, box);
      if (this.baked.length) this.ground.fit(shore);
    }
    if ((this.rocks.update(frame.world) && !frame.high) || frame.high !== this.high) this.bakeSoon();
    this.high = frame.high;
    if (this.due) this.bake(frame, camera);

    const { uFade } = this.uniforms;
    if (uFade.value === 1) return;
    const share = Math.min(1, (performance.now() - this.fadeStart) / FADE_MS);
    uFade.value = share * share * (3 - 2 * share);
    this.show(this.baked.map((to, i) => to + (this.fadeFrom[i] - to) * (1 - uFade.value)));
    if (uFade.value < 1) this.redraw();
    else this.ground.dropOldSheet();
  }

  private reframe(frame: Frame, camera: OrthographicCamera, box: Size): void {
    const { shore } = frame.world;
    const { scale, left, top } = fitPond(box, shore);
    const [width, height] = [box.width / scale, box.height / scale];
    // Plants keep to the ducks' scale, until there would be too many of them or they would be too fine to see.
    const natural = Math.sqrt((width * height) / USUAL_AREA);
    const unit = Math.max(natural * 0.6, Math.min(natural, 1));
    const field = { left: -left / scale, top: -top / scale, width, height, unit };
    const pixelWidth = this.renderer.domElement.width;
    const same =
      shore === this.shore &&
      pixelWidth === this.pixelWidth &&
      `${Object.values(field)}` === `${Object.values(this.field)}`;
    Object.assign(this, { shore, box, field, pixelWidth });
    Object.assign(camera, {
      manual: true,
      left: field.left,
      right: field.left + width,
      top: field.top,
      bottom: field.top + height,
    });
    camera.updateProjectionMatrix();
    frame.scale = scale;
    this.kit.uniforms.uPixel.value = width / pixelWidth;
    this.kit.uniforms.uCanvas.value.set([pixelWidth, this.renderer.domElement.height]);
    this.kit.uniforms.uUnit.value = unit;
    this.uniforms.uMoon.value.set([shore.width * 0.36, shore.height * 0.38]);
    if (!same) this.bakeSoon();
  }

  private bakeSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.due = true;
      this.redraw();
    }, REST_MS);
  }

  private bake(frame: Frame, camera: OrthographicCamera): void {
    const { uPalette, uMood } = this.kit.uniforms;
    const { shore } = frame.world;
    const fades = this.bakedShore && (shore !== this.bakedShore || this.baked !== this.wanted);
    this.bakedShore = shore;
    clearTimeout(this.timer);
    this.due = false;
    this.fadeFrom = [...uPalette.value, ...uMood.value];
    this.show((this.baked = this.wanted));
    this.ground.bake(this.renderer, camera, frame, this.field);
    this.ground.fit(shore);
    this.uniforms.uFade.value = fades ? 0 : 1;
    if (!fades) this.ground.dropOldSheet();
    this.fadeStart = performance.now();
  }

  private show(colours: number[]): void {
    this.kit.uniforms.uPalette.value.set(colours.slice(0, -3));
    this.kit.uniforms.uMood.value.set(colours.slice(-3));
  }
}
