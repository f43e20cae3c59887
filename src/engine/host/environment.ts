import { dayOf } from '../sim/calendar.ts';

/** The time and the dice, which tests replace. */
export interface Environment {
  /** Milliseconds since 1970. */
  now(): number;
  /** The player's own date, as YYYY-MM-DD. */
  today(): string;
  randomSeed(): number;
}

const MINUTE_MS = 60_000;

export const DEVICE: Environment = {
  // Stored times are never negative, whatever the clock says.
  now: () => Math.max(0, Date.now()),
  today() {
    const now = DEVICE.now();
    return dayOf(now - new Date(now).getTimezoneOffset() * MINUTE_MS);
  },
  randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] as number,
};
