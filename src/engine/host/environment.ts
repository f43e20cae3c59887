import { dayOf } from '../sim/calendar.ts';
import { clamp } from '../sim/scalar.ts';
import { MAX_EPOCH_MS } from '../sim/stored-format.ts';

/** The time and the dice, which tests replace. */
export interface Environment {
  /** Milliseconds since 1970. */
  now(): number;
  /** The player's own date, as YYYY-MM-DD. */
  today(): string;
  randomSeed(): number;
}

const MINUTE_MS = 60_000;

/** Whatever the clock says, a stored time or date lies between 1970 and 9999. */
const storable = (epochMs: number): number => clamp(epochMs, 0, MAX_EPOCH_MS);

export const DEVICE: Environment = {
  now: () => storable(Date.now()),
  today() {
    const now = DEVICE.now();
    return dayOf(storable(now - new Date(now).getTimezoneOffset() * MINUTE_MS));
  },
  randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] as number,
};
