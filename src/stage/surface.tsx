import { advance, createRoot, type ReconcilerRoot, type RootState } from '@react-three/fiber';
import { ColorManagement, WebGLRenderer } from 'three';
import { DRAW, scheduleFrames } from './frames';
import type { QualityGovernor } from './quality';
import { SceneRoot } from './SceneRoot';
import type { QualityLevel, SceneModule, StageInputs } from './types';

export { QualityGovernor } from './quality';

export interface SurfaceOwner<Props> {
  readonly inputs: StageInputs<Props>;
  readonly awake: boolean;
  readonly width: number;
  readonly height: number;
  drawn(): void;
  lost(): void;
  restored(): void;
  fail(error: unknown): void;
}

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

/** One canvas, its WebGL context and the fiber root that draws on it. This file loads lazily, with three. */
export class Surface<Props> {
  private readonly canvas: HTMLCanvasElement;
  private readonly renderer: WebGLRenderer;
  private readonly root: ReconcilerRoot<HTMLCanvasElement>;
  private readonly listeners = new AbortController();
  private getState: (() => RootState) | undefined;
  private level: QualityLevel | undefined;
  private committed = false;
  private shown = false;
  private stopped = false;
  private dirty = false;
  private lastFrameAt = -1;
  private seconds = 0;

  constructor(
    parent: HTMLElement,
    private readonly scene: SceneModule<Props>,
    private readonly owner: SurfaceOwner<Props>,
    private readonly governor: QualityGovernor,
  ) {
    const canvas = (this.canvas = parent.ownerDocument.createElement('canvas'));
    const options = { alpha: true, antialias: false, stencil: false, ...scene.rendererOptions };
    // Asked for here because three logs errors of its own when there is none.
    const context = canvas.getContext('webgl2', options) as WebGL2RenderingContext | null;
    if (!context) throw new Error('WebGL is not available');
    if (drawsInSoftware(context)) governor.skipHigh();
    this.renderer = new WebGLRenderer({ ...options, canvas, context });
    this.root = createRoot(canvas);

    const { signal } = this.listeners;
    canvas.addEventListener('webglcontextlost', this.onLost, { signal });
    canvas.addEventListener('webglcontextrestored', () => owner.restored(), { signal });
    parent.append(canvas);
    this.start().catch((error) => this.stopped || owner.fail(error));
  }

  private async start(): Promise<void> {
    // fiber sets this global, which belongs to a host that shares our three.
    const hostColorManagement = ColorManagement.enabled;
    const configured = this.root.configure({
      gl: this.renderer,
      orthographic: true,
      camera: { position: [0, 0, 100], near: 0.1, far: 1000 },
      flat: true,
      frameloop: 'never',
      dpr: this.pixelRatio(),
      size: { width: this.owner.width || 1, height: this.owner.height || 1, top: 0, left: 0 },
    });
    ColorManagement.enabled = hostColorManagement;
    this.styleCanvas();
    await configured;
    if (this.stopped) return;
    const store = this.root.render(null);
    // fiber's own loop is off, so its requests for a frame come to ours.
    store.setState({ invalidate: this.invalidate });
    this.getState = store.getState;
    this.update();
  }

  /** Takes in the owner's inputs, and whether it is awake. */
  update(): void {
    if (this.stopped || !this.getState) return;
    const { inputs, awake } = this.owner;
    const Scene = this.scene.default;
    this.level = this.governor.grade(inputs.quality).level;
    this.root.render(
      <SceneRoot awake={awake} onCommit={this.onCommit} onError={this.onError}>
        <Scene {...inputs.sceneProps} quality={this.level} />
      </SceneRoot>,
    );
    this.schedule();
  }

  readonly invalidate = (): void => {
    this.dirty = true;
    this.schedule();
  };

  picture(): Promise<Blob | null> {
    if (!this.shown || this.stopped) return Promise.resolve(null);
    // The drawing buffer is only good until the browser shows it, so draw and read in one go.
    this.draw();
    return new Promise((resolve) => this.canvas.toBlob(resolve));
  }

  dispose(): void {
    this.stop();
    this.listeners.abort();
    this.canvas.remove();
    this.root.unmount();
    // fiber lets go of the context later, and the next stage may need its place now.
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
    this.renderer.forceContextLoss = () => {};
    this.renderer.dispose();
  }

  private stop(): void {
    this.stopped = true;
    this.schedule();
  }

  private readonly onCommit = (): void => {
    this.committed = true;
    this.invalidate();
  };

  private readonly onError = (error: unknown): void => {
    if (!this.stopped) this.owner.fail(error);
  };

  private readonly onLost = (): void => {
    this.stop();
    this.shown = false;
    this.styleCanvas();
    this.owner.lost();
  };

  private wantsFrame(): boolean {
    if (this.stopped || !this.committed) return false;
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
    if (this.lastFrameAt >= 0) {
      this.seconds += Math.min(now - this.lastFrameAt, MAX_FRAME_MS) / 1000;
      if (quality === 'auto' && running) this.governor.record(now - this.lastFrameAt, devicePixelRatio);
    }
    this.dirty = false;
    try {
      this.draw();
    } catch (error) {
      this.onError(error);
    }
    if (!this.shown && !this.stopped) {
      this.shown = true;
      this.styleCanvas();
      this.owner.drawn();
    }
    if (this.governor.grade(quality).level !== this.level) this.update();
    const again = this.wantsFrame();
    this.lastFrameAt = again ? now : -1;
    return again;
  };

  /** Resizing clears a canvas, so it happens only here, just before drawing. */
  private draw(): void {
    const getState = this.getState!;
    const { size, viewport, setSize, setDpr } = getState();
    const { width, height } = this.owner;
    const ratio = this.pixelRatio();
    if (width && height && (size.width !== width || size.height !== height || viewport.dpr !== ratio)) {
      setSize(width, height);
      setDpr(ratio);
      this.styleCanvas();
    }
    // Without global effects, which are the host's business.
    advance(this.seconds, false, getState());
  }

  private pixelRatio(): number {
    const { width, height, inputs } = this.owner;
    return Math.min(
      devicePixelRatio || 1,
      this.governor.grade(inputs.quality).maxPixelRatio,
      Math.sqrt(MAX_PIXELS / (width * height)),
      MAX_SIDE / Math.max(width, height),
    );
  }

  /** Undoes the pixel size that three gives it: the canvas follows its box, never the other way round. */
  private styleCanvas(): void {
    this.canvas.style.cssText = this.shown ? FILL : `${FILL};visibility:hidden`;
  }
}
