import { WebGLRenderer } from 'three';
import { failure } from '../core/error';
import { DRAW, scheduleFrames } from './frames';
import type { Picture, SceneModule } from './picture';
import type { QualityGovernor } from './quality';
import { createSurface } from './surfaces/fiber';
import type { Surface } from './surfaces/surface';
import type { Size, StageInputs } from './types';

export { QualityGovernor } from './quality';

export interface CanvasOwner<Props> {
  readonly element: HTMLElement;
  readonly inputs: StageInputs<Props>;
  readonly awake: boolean;
  /** 0 by 0 until the box is laid out. */
  readonly size: Size;
  onDrawn(): void;
  onLost(): void;
  onRestored(): void;
  fail(error: unknown): void;
}

/** What the first frame after a rest counts for. */
const USUAL_FRAME_MS = 1000 / 60;
const SMALLEST: Size = { width: 1, height: 1 };
const MAX_FRAME_MS = 100;
/** A 4K screen's worth. A larger canvas is drawn at a lower pixel ratio. */
const MAX_PIXELS = 3840 * 2160;
const MAX_SIDE = 8192;
const FILL =
  'position:absolute;inset:0;display:block;width:100%;height:100%;margin:0;max-width:none;max-height:none';

let lastFirstDrawAt = -1;

function drawsInSoftware(context: WebGL2RenderingContext): boolean {
  const name = context.getParameter(context.RENDERER);
  // Chrome and Safari only give the real name through an extension, which Firefox warns against.
  const info = /WebKit/.test(name) && context.getExtension('WEBGL_debug_renderer_info');
  return /SwiftShader|llvmpipe|Software|Basic Render/i.test(
    info ? context.getParameter(info.UNMASKED_RENDERER_WEBGL) : name,
  );
}

function pixelRatioFor({ width, height }: Size, maxPixelRatio: number): number {
  return Math.min(
    devicePixelRatio || 1,
    maxPixelRatio,
    Math.sqrt(MAX_PIXELS / (width * height)),
    MAX_SIDE / Math.max(width, height),
  );
}

/** One canvas, its WebGL context, and when its picture is drawn. This file loads lazily, with three. */
export class StageCanvas<Props> {
  private readonly canvas: HTMLCanvasElement;
  private readonly renderer: WebGLRenderer;
  private readonly listeners = new AbortController();
  private picture: Picture<Props> | undefined;
  private surface: Surface | undefined;
  private sizing: { size: Size; pixelRatio: number } | undefined;
  private ready = false;
  private shown = false;
  private stopped = false;
  private dirty = false;
  private lastFrameAt = -1;
  private seconds = 0;

  constructor(
    scene: SceneModule<Props>,
    private readonly owner: CanvasOwner<Props>,
    private readonly governor: QualityGovernor,
  ) {
    const canvas = (this.canvas = owner.element.ownerDocument.createElement('canvas'));
    const options = { alpha: true, antialias: false, stencil: false, ...scene.rendererOptions };
    // Asked for here because three logs errors of its own when there is none.
    const context = canvas.getContext('webgl2', options) as WebGL2RenderingContext | null;
    if (!context) throw failure('drawFailed', 'WebGL is not available');
    if (drawsInSoftware(context)) governor.skipHigh();
    this.renderer = new WebGLRenderer({ ...options, canvas, context });

    const { signal } = this.listeners;
    canvas.addEventListener('webglcontextlost', this.onLost, { signal });
    canvas.addEventListener('webglcontextrestored', () => owner.onRestored(), { signal });
    this.styleCanvas();
    owner.element.append(canvas);
    this.start(scene).catch(this.onError);
  }

  private async start(scene: SceneModule<Props>): Promise<void> {
    const host = { renderer: this.renderer, element: this.owner.element, invalidate: this.invalidate };
    this.picture = scene.createPicture(host);
    this.surface = createSurface(this.picture, host);
    // fiber sizes the canvas as it starts.
    this.styleCanvas();
    await Promise.all([this.surface.ready, this.picture.prepare?.()]);
    this.ready = true;
    this.update();
  }

  /** Takes in the owner's inputs, and whether it is awake. */
  update(): void {
    if (this.stopped || !this.ready) return;
    try {
      this.picture!.setProps(this.owner.inputs.sceneProps, this.owner.awake);
    } catch (error) {
      this.onError(error);
    }
    this.invalidate();
  }

  readonly invalidate = (): void => {
    this.dirty = true;
    this.schedule();
  };

  toBlob(): Promise<Blob | null> {
    if (!this.shown || this.stopped) return Promise.resolve(null);
    // The drawing buffer is only good until the browser shows it, so draw and read in one go.
    this.draw(0);
    return new Promise((resolve) => this.canvas.toBlob(resolve));
  }

  dispose(): void {
    this.stop();
    this.listeners.abort();
    this.canvas.remove();
    this.disposePicture();
    // At once, because the next stage may need the context's place.
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
    this.surface?.dispose();
    this.renderer.dispose();
  }

  private disposePicture(): void {
    this.picture?.dispose();
    this.picture = undefined;
  }

  private stop(): void {
    this.stopped = true;
    this.schedule();
  }

  private readonly onError = (error: unknown): void => {
    if (!this.stopped) this.owner.fail(error);
  };

  private readonly onLost = (): void => {
    this.stop();
    // Now, because a restored context complains of being asked to free what the lost one made.
    this.disposePicture();
    this.shown = false;
    this.styleCanvas();
    this.owner.onLost();
  };

  private wantsFrame(): boolean {
    if (this.stopped || !this.ready) return false;
    // The first frame is drawn even off screen, so that the canvas is ready when it scrolls in.
    return !this.shown || (this.owner.awake && (this.dirty || this.owner.inputs.running));
  }

  private schedule(): void {
    const wanted = this.wantsFrame();
    if (!wanted) this.lastFrameAt = -1;
    scheduleFrames(DRAW, this.frame, wanted);
  }

  private readonly frame = (now: number): boolean => {
    if (!this.shown) {
      // A first frame bakes the scenery. One of those a frame keeps a page of ponds responsive.
      if (lastFirstDrawAt === now) return true;
      lastFirstDrawAt = now;
    }
    const { quality, running } = this.owner.inputs;
    const afterRest = this.lastFrameAt < 0;
    const elapsedMs = afterRest ? USUAL_FRAME_MS : now - this.lastFrameAt;
    this.seconds += Math.min(elapsedMs, MAX_FRAME_MS) / 1000;
    if (!afterRest && quality === 'auto' && running) this.governor.record(elapsedMs, devicePixelRatio);
    this.dirty = false;
    try {
      this.draw(elapsedMs);
    } catch (error) {
      this.onError(error);
    }
    if (!this.shown && !this.stopped) {
      this.shown = true;
      this.styleCanvas();
      this.owner.onDrawn();
    }
    const again = this.wantsFrame();
    this.lastFrameAt = again ? now : -1;
    return again;
  };

  /** Resizing clears a canvas, so it happens only here, just before drawing. */
  private draw(elapsedMs: number): void {
    const size = this.owner.size.width ? this.owner.size : SMALLEST;
    const { level, maxPixelRatio } = this.governor.grade(this.owner.inputs.quality);
    const pixelRatio = pixelRatioFor(size, maxPixelRatio);
    if (size !== this.sizing?.size || pixelRatio !== this.sizing.pixelRatio) {
      this.sizing = { size, pixelRatio };
      this.surface!.resize(size, pixelRatio);
      this.styleCanvas();
    }
    this.picture!.update({ size, pixelRatio, quality: level, elapsedMs });
    this.surface!.render(this.seconds);
  }

  /** Undoes the pixel size that three gives it: the canvas follows its box, never the other way round. */
  private styleCanvas(): void {
    this.canvas.style.cssText = this.shown ? FILL : `${FILL};visibility:hidden`;
  }
}
