import { lerp } from '../../engine/sim/scalar.ts';

const SLOWEST = 0.3;
const BEAT_MS = 650;

/** A moment of slow motion that eases back to full speed. */
export class SlowMotion {
  private ageMs = BEAT_MS;
  private lengthMs = BEAT_MS;

  begin(lengthMs = BEAT_MS): void {
    this.lengthMs = lengthMs;
    this.ageMs = 0;
  }

  /** Advances by one frame, and returns the game time that passes in it. */
  pace(elapsedMs: number): number {
    this.ageMs = Math.min(this.ageMs + elapsedMs, this.lengthMs);
    return elapsedMs * lerp(SLOWEST, 1, (this.ageMs / this.lengthMs) ** 3);
  }
}
