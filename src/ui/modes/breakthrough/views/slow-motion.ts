import { lerp } from '../../../../engine/sim/scalar.ts';

const SLOWEST = 0.3;
const BEAT_MS = 650;

/** A moment of slow motion that eases back to full speed. */
export class SlowMotion {
  private ageMs = BEAT_MS;

  begin(): void {
    this.ageMs = 0;
  }

  /** Advances by one frame, and returns the game time that passes in it. */
  pace(elapsedMs: number): number {
    this.ageMs = Math.min(this.ageMs + elapsedMs, BEAT_MS);
    return elapsedMs * lerp(SLOWEST, 1, (this.ageMs / BEAT_MS) ** 3);
  }
}
