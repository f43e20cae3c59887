import type { Cause } from '../entities/online/api.ts';

/** Why a request is turned down. Its message is the answer's `error`. */
export class Failure extends Error {
  constructor(
    override readonly cause: Cause,
    message: string,
    readonly retrySeconds?: number,
  ) {
    super(message);
  }
}

/** Gives back `thing`, which must exist. */
export function found<Thing>(thing: Thing | undefined, what: string): Thing {
  if (thing === undefined) throw new Failure('not-found', `There is no such ${what}.`);
  return thing;
}
