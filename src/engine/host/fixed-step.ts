import { TICK_MS } from '../sim/units.ts';

/** After a longer stall the game loses time, rather than leap ahead of the player. */
export const MAX_FRAME_MS = 120;

/** Turns frames of any length into whole ticks. */
export class FixedStep {
  private owedMs = 0;

  /** How far the present lies between the last tick and the next, from 0 to 1. */
  get blend(): number {
    return this.owedMs / TICK_MS;
  }

  advance(elapsedMs: number, tick: () => void): void {
    this.owedMs += Math.min(elapsedMs, MAX_FRAME_MS);
    while (this.owedMs >= TICK_MS) {
      this.owedMs -= TICK_MS;
      tick();
    }
  }
}
