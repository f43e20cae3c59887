// The work that is too slow for the thread that answers requests.
import { REPLAY_TOO_LARGE } from '../../engine/replay/replay-text.ts';
import type { Chore } from '../../engine/sim/chore.ts';
import { Refusal } from '../../engine/sim/problem.ts';
import { Failure } from '../failure.ts';
import { checkFragment } from '../links/preview.ts';
import { prove } from './prove.ts';
import type { Turns } from './turns.ts';

const CHECKS = { replay: prove, fragment: checkFragment };

export type CheckName = keyof typeof CHECKS;
export type Finding<Name extends CheckName> =
  ReturnType<(typeof CHECKS)[Name]> extends Chore<infer Found> ? Found : never;

export interface Task<Name extends CheckName = CheckName> {
  readonly check: Name;
  readonly text: string;
  /** False for a player whose name the host has hidden. */
  readonly keepsName: boolean;
}

/** Plain data, as an error loses its fields between threads. */
export type Verdict = { readonly found: unknown } | Pick<Failure, 'cause' | 'message' | 'retrySeconds'>;

export async function runTask(turns: Turns, { check, text, keepsName }: Task): Promise<Verdict> {
  try {
    return { found: await turns.run<unknown>(CHECKS[check](text, keepsName)) };
  } catch (error) {
    const { cause, message, retrySeconds } = failureOf(error);
    return { cause, message, retrySeconds };
  }
}

function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (!(error instanceof Refusal)) return new Failure('unproved', 'The replay cannot be played.');
  if (error.problem.id.endsWith('newer')) return new Failure('newer', error.message);
  return new Failure(error.problem === REPLAY_TOO_LARGE ? 'too-large' : 'bad-input', error.message);
}
