import { claimContext, FAR, NEAR, shareContexts, VISIBLE, type Claim } from './budget';
import type { QualityGovernor, Surface, SurfaceOwner } from './surface';
import type { SceneModule, StageHandle, StageInputs, StageStatus } from './types';

export interface HostEvents<Props> {
  loadScene(): Promise<SceneModule<Props>>;
  onStatus(status: StageStatus): void;
  onResize(width: number, height: number): void;
  onError(error: Error): void;
}

const MAX_RETRIES = 5;
const RETRY_MS = 3000;
/** A context that lasted this long was healthy, and its loss starts the count again. */
const HEALTHY_MS = 60_000;

/** Decides when a box has a canvas: near the viewport, within the page's budget, and while WebGL works. */
export class StageHost<Props> implements Claim, SurfaceOwner<Props>, StageHandle {
  place = FAR;
  granted = false;
  awake = false;
  width = 0;
  height = 0;
  private status: StageStatus = 'poster';
  private surface: Surface<Props> | undefined;
  private governor: QualityGovernor | undefined;
  /** Counts closings, so that a load that ends after one knows that it is no longer wanted. */
  private generation = 0;
  private retries = 0;
  private openedAt = 0;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly cleanups: (() => void)[] = [];

  constructor(
    readonly element: HTMLElement,
    public inputs: StageInputs<Props>,
    private readonly events: HostEvents<Props>,
  ) {
    // Where nothing is laid out, as under jsdom, the poster is all there is.
    if (typeof IntersectionObserver !== 'function' || typeof ResizeObserver !== 'function') return;
    const page = element.ownerDocument;
    let near = false;
    let visible = false;
    const look = (): void => {
      this.awake = visible && !page.hidden && page.visibilityState !== 'hidden';
      this.place = visible ? VISIBLE : near ? NEAR : FAR;
      if (this.status === 'live' || this.status === 'asleep') this.drawn();
      this.surface?.update();
      shareContexts();
    };
    const watch = (rootMargin: string, see: (inside: boolean) => void): IntersectionObserver =>
      new IntersectionObserver(
        (entries) => {
          see(entries[entries.length - 1].isIntersecting);
          look();
        },
        { rootMargin },
      );
    const observers = [
      new ResizeObserver(() => this.measure()),
      // A box that only touches the viewport's edge counts as inside it, and is common below a full-height hero.
      watch('-1px', (inside) => (visible = inside)),
      watch('300px', (inside) => (near = inside)),
    ];
    for (const observer of observers) {
      observer.observe(element);
      this.cleanups.push(() => observer.disconnect());
    }
    page.addEventListener('visibilitychange', look);
    this.cleanups.push(() => page.removeEventListener('visibilitychange', look), claimContext(this));
    this.measure();
  }

  update(inputs: StageInputs<Props>): void {
    this.inputs = inputs;
    this.surface?.update();
  }

  invalidate(): void {
    this.surface?.invalidate();
  }

  async picture(): Promise<Blob | null> {
    return this.surface?.picture() ?? null;
  }

  dispose(): void {
    for (const cleanup of this.cleanups.splice(0)) cleanup();
  }

  grant(granted: boolean): void {
    this.granted = granted;
    if (granted) void this.open();
    else this.close();
  }

  drawn(): void {
    this.setStatus(this.awake ? 'live' : 'asleep');
  }

  lost(): void {
    this.setStatus('poster');
    if (performance.now() - this.openedAt > HEALTHY_MS) this.retries = 0;
    if (++this.retries > MAX_RETRIES) this.fail(new Error('The WebGL context keeps being lost'));
    // Browsers do not always restore a context, so in time ask for a new one.
    else this.retryTimer = setTimeout(() => this.restored(), RETRY_MS * this.retries);
  }

  /** Starts afresh, because whatever the scene baked on the GPU went with the old context. */
  restored(): void {
    this.close();
    void this.open();
  }

  fail(cause: unknown): void {
    this.setStatus('failed');
    this.dispose();
    const reason = cause instanceof Error ? cause.message : String(cause);
    this.events.onError(
      new Error(`Showing a still picture, as the scene cannot be drawn: ${reason}`, { cause }),
    );
  }

  /** Offset sizes, because a bounding box changes with an ancestor's transform. */
  private measure(): void {
    const { offsetWidth: width, offsetHeight: height } = this.element;
    if (!width || !height || (width === this.width && height === this.height)) return;
    this.width = width;
    this.height = height;
    this.events.onResize(width, height);
    this.invalidate();
  }

  private async open(): Promise<void> {
    const generation = this.generation;
    try {
      const [drawing, scene] = await Promise.all([import('./surface'), this.events.loadScene()]);
      if (generation !== this.generation) return;
      this.governor ??= new drawing.QualityGovernor();
      this.openedAt = performance.now();
      this.surface = new drawing.Surface(this.element, scene, this, this.governor);
    } catch (error) {
      if (generation === this.generation) this.fail(error);
    }
  }

  private close(): void {
    this.generation++;
    clearTimeout(this.retryTimer);
    this.surface?.dispose();
    this.surface = undefined;
    this.setStatus('poster');
  }

  private setStatus(status: StageStatus): void {
    if (status !== this.status && this.status !== 'failed') this.events.onStatus((this.status = status));
  }
}
