/** Far longer than a working clock takes between steps. */
const CHECK_EVERY_MS = 250;

/** After a call or an app switch, Safari's context may say that it runs while its clock stands (WebKit bug 263627). */
export class ClockWatch {
  private lastTime: number | undefined;
  private stoodStill = false;
  private readonly timer = setInterval(() => this.check(), CHECK_EVERY_MS);

  constructor(private readonly context: BaseAudioContext) {}

  get isStuck(): boolean {
    return this.stoodStill && this.context.currentTime === this.lastTime;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private check(): void {
    const { state, currentTime } = this.context;
    const time = state === 'running' ? currentTime : undefined;
    this.stoodStill = time !== undefined && time === this.lastTime;
    this.lastTime = time;
  }
}
