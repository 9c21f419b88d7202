export const USUAL_FPS = 60;

/** How many gaps between frames the screen's rate is judged from. */
const SAMPLES = 16;
/** How far over its limit a rate may be. The usual one gives more, as 72 of 144 frames looks better than 48. */
const [LEEWAY, USUAL_LEEWAY] = [1.08, 1.3];

/** Picks every second or third of a fast screen's frames. Going by the time alone would mix the two, and judder. */
export class Pacer {
  /** How long it means to wait between two frames that are drawn, beyond one of the screen's. */
  restMs = 0;
  private screenMs = 1000 / USUAL_FPS;
  private readonly gaps = new Float32Array(SAMPLES);
  private count = 0;
  private lastAt = -1;

  /** Must be asked at each of the screen's frames. */
  isDue(now: number, drawnAt: number, maxFps: number): boolean {
    this.gaps[this.count++] = now - Math.max(this.lastAt, drawnAt);
    this.lastAt = now;
    if (this.count === SAMPLES) {
      // One of the shorter, as a frame that is drawn may run over.
      this.screenMs = this.gaps.sort()[SAMPLES / 4] || this.screenMs;
      this.count = 0;
    }
    const leastMs = 1000 / maxFps / (maxFps < USUAL_FPS ? LEEWAY : USUAL_LEEWAY);
    this.restMs = (Math.ceil(leastMs / this.screenMs) - 1) * this.screenMs;
    return this.restMs === 0 || now - drawnAt > this.restMs + this.screenMs / 2;
  }
}
