import * as v from 'valibot';

/** How one value is kept as JSON. */
export interface StoredFormat<Value> {
  /** Prefixed, because sites on one host share their storage. */
  readonly key: `inkhop.${string}`;
  readonly empty: Value;
  /** Reads this version or migrates an earlier one. Throws on anything else. */
  read(json: unknown): Value;
}

export class NewerVersionError extends Error {}

const Versioned = v.object({ version: v.number() });

/** Tells data from a later release, which is sound but not ours to read, from damaged data. */
export function refuseNewer(json: unknown, newestKnown: number): void {
  if (v.is(Versioned, json) && json.version > newestKnown) {
    throw new NewerVersionError(`It has format version ${json.version}, from a newer Inkhop.`);
  }
}
