import type { Database } from './database/database.ts';
import type { Limits } from './limits.ts';
import type { Verify } from './verifying/verifier.ts';

/** What every part of the service works with. */
export interface Context {
  readonly database: Database;
  readonly verify: Verify;
  readonly limits: Limits;
  /** Milliseconds since 1970. */
  readonly now: () => number;
  readonly newSeed: () => number;
}
