import { prefersReducedMotion } from '../../engine/host/motion.ts';

/** Per second. */
const SHAKE_DECAY = 9;

/** The brief freeze and shake that give a hit its weight. */
export class Jolt {
  /** Unlike a view's own time, this runs on through a freeze. */
  seconds = 0;
  private frozenMs = 0;
  private amplitude = 0;

  get x(): number {
    return this.amplitude * Math.sin(this.seconds * 83);
  }

  get y(): number {
    return this.amplitude * Math.cos(this.seconds * 67);
  }

  /** `shake` is in page pixels. */
  strike(shake: number, freezeMs = 0): void {
    this.frozenMs = Math.max(this.frozenMs, freezeMs);
    if (!prefersReducedMotion()) this.amplitude = Math.max(this.amplitude, shake);
  }

  /** Advances by one frame, and returns the part of it that was not frozen. */
  pace(elapsedMs: number): number {
    const frozen = Math.min(this.frozenMs, elapsedMs);
    this.frozenMs -= frozen;
    this.seconds += elapsedMs / 1000;
    this.amplitude *= Math.exp((-SHAKE_DECAY * elapsedMs) / 1000);
    return elapsedMs - frozen;
  }
}
