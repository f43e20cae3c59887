/** The share of the screen's own resolution that is drawn, in the order that they are tried. */
const SCALES = [1, 0.8, 0.64, 0.5];
const WINDOW_MS = 1500;
/** Under about 45 frames a second. */
const SLOW_MS = 22;
/** A lower scale is kept only if frames get this much shorter. */
const GAIN = 0.85;

/**
 * Lowers the render scale until frames keep up. Where even the lowest does not help, as on a phone that
 * saves power at 30 Hz, it goes back to the last scale that did.
 */
export class ScaleGovernor {
  private step = 0;
  private best = { step: 0, frameMs: Infinity };
  private isSettled = false;
  private readonly frames: number[] = [];
  private windowMs = 0;

  get scale(): number {
    return SCALES[this.step] ?? 1;
  }

  /** Call for each frame of play. */
  note(elapsedMs: number): void {
    if (this.isSettled) return;
    this.frames.push(elapsedMs);
    if ((this.windowMs += elapsedMs) < WINDOW_MS) return;
    // The median, so that one stall counts for nothing.
    this.judge(this.frames.sort((a, b) => a - b)[this.frames.length >> 1] ?? 0);
    this.frames.length = this.windowMs = 0;
  }

  private judge(frameMs: number): void {
    if (frameMs <= SLOW_MS) {
      this.best = { step: this.step, frameMs: Infinity };
      return;
    }
    if (frameMs < this.best.frameMs * GAIN) this.best = { step: this.step, frameMs };
    this.isSettled = this.step === SCALES.length - 1;
    this.step = this.isSettled ? this.best.step : this.step + 1;
  }
}
