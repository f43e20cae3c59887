import * as v from 'valibot';
import { problem, Refusal } from './problem.ts';
import { MAX_SEED } from './random.ts';

/** How one value is kept as JSON. */
export interface StoredFormat<Value> {
  /** Prefixed, because sites on one host share their storage. */
  readonly key: `inkhop.${string}`;
  readonly empty: Value;
  /** Reads this version or migrates an earlier one. Throws on anything else. */
  read(json: unknown): Value;
}

export class NewerVersionError extends Refusal {}

const Versioned = v.object({ version: v.number() });

/** Tells data from a later release, which is sound but not ours to read, from damaged data. */
export function refuseNewer(json: unknown, newestKnown: number): void {
  if (v.is(Versioned, json) && json.version > newestKnown) {
    throw new NewerVersionError(problem('format.newer', { version: json.version }));
  }
}

/** The end of the year 9999, where the calendar stops. */
export const MAX_EPOCH_MS = 253_402_300_799_999;

// A bare number may be Infinity, which is written back as null, and a bare string is no date.
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Seed = v.pipe(Count, v.maxValue(MAX_SEED));
/** Milliseconds since 1970. */
export const EpochMs = v.pipe(Count, v.maxValue(MAX_EPOCH_MS));
/** A date as YYYY-MM-DD. */
export const Day = v.pipe(v.string(), v.isoDate());
