import { TICK_MS } from '../sim/units.ts';

/** After a longer stall the game loses time, rather than leap ahead of the player. */
export const MAX_FRAME_MS = 120;
/** Views draw between ticks, so a tick shows only once the clock is some way past it. */
const SHOWN_MS = 1.25 * TICK_MS;
/** Borrowed time is paid back by this share of each later frame, which is too little to see. */
const REPAID_SHARE = 0.1;

/** Turns frames of any length into whole ticks. */
export class FixedStep {
  private owedMs = 0;
  private borrowedMs = 0;

  /** How far the present lies between the last tick and the next, from 0 to 1. */
  get blend(): number {
    return this.owedMs / TICK_MS;
  }

  /** Returns the time that it played. An urgent frame that is too short to show a tick borrows from later ones. */
  advance(elapsedMs: number, tick: () => void, isUrgent = false): number {
    const dueMs = Math.min(elapsedMs, MAX_FRAME_MS);
    const leastMs = isUrgent && this.borrowedMs < MAX_FRAME_MS ? SHOWN_MS - this.owedMs : 0;
    const playedMs = Math.max(leastMs, dueMs - Math.min(this.borrowedMs, dueMs * REPAID_SHARE));
    this.borrowedMs += playedMs - dueMs;
    this.owedMs += playedMs;
    while (this.owedMs >= TICK_MS) {
      this.owedMs -= TICK_MS;
      tick();
    }
    return playedMs;
  }
}
