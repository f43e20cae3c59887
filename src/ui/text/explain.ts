import type { CompiledMessage } from 'icu-minify/format';
import { Refusal, type Problem } from '../../engine/sim/problem.ts';
import { translator } from './translator.ts';

/** A problem in the player's language. */
export function wordProblem({ catalogue, id, values }: Problem): string {
  const worded = Object.entries(values).map(
    ([name, value]) => [name, typeof value === 'object' ? wordProblem(value) : value] as const,
  );
  return translator(catalogue as Record<string, CompiledMessage>)(id, Object.fromEntries(worded));
}

/** Any caught error, for the player. One that is not a `Refusal` keeps its own message. */
export function explain(error: unknown): string {
  if (error instanceof Refusal) return wordProblem(error.problem);
  return error instanceof Error ? error.message : String(error);
}
