/** Long enough for a menu to slide in, and for what a press changed to be drawn. */
const SETTLE = { ms: 400, frames: 4 };
const WAKING_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'keydown', 'pageshow'];

/** Tells when the picture has stopped changing, so that it need not be drawn again. */
export class Rest {
  private stillMs = 0;
  private stillFrames = 0;

  constructor() {
    for (const type of WAKING_EVENTS) window.addEventListener(type, this.wake, { capture: true });
    document.addEventListener('visibilitychange', this.wake);
  }

  get isResting(): boolean {
    return this.stillMs > SETTLE.ms && this.stillFrames > SETTLE.frames;
  }

  readonly wake = (): void => {
    this.stillMs = this.stillFrames = 0;
  };

  /** Call after each frame that was drawn. */
  note(elapsedMs: number): void {
    this.stillMs += elapsedMs;
    this.stillFrames++;
  }
}
