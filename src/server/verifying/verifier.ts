import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { Failure } from '../failure.ts';
import type { Limits } from '../limits.ts';
import type { CheckName, Finding, Task, Verdict } from './checks.ts';

/** Throws a Failure. */
export type Verify = <Name extends CheckName>(task: Task<Name>) => Promise<Finding<Name>>;

const WORKER_HEAP_MB = 1024;
const RETRY_SECONDS = 5;

export const verifierOver =
  (run: (task: Task) => Promise<Verdict>): Verify =>
  async <Name extends CheckName>(task: Task<Name>) => {
    const verdict = await run(task);
    if ('found' in verdict) return verdict.found as Finding<Name>;
    throw new Failure(verdict.cause, verdict.message, verdict.retrySeconds);
  };

/** Threads on every core but one, which is left to answer requests. */
export function startWorkers(limits: Limits['verifying']): { verify: Verify; stop: () => Promise<void> } {
  const pool = new Piscina<Task, Verdict>({
    filename: new URL('worker.js', import.meta.url).href,
    workerData: limits,
    minThreads: 1,
    maxThreads: Math.max(1, availableParallelism() - 1),
    // Starting one takes longer than most replays do.
    idleTimeout: 600_000,
    // Each worker keeps its own queue, and takes turns within it.
    concurrentTasksPerWorker: Number.MAX_SAFE_INTEGER,
    atomics: 'disabled',
    resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB },
  });
  pool.on('error', (error) => console.error(error));
  const verify = verifierOver((task) =>
    pool.run(task).catch(() => {
      throw new Failure('busy', 'The verifier was restarted.', RETRY_SECONDS);
    }),
  );
  return { verify, stop: () => pool.destroy() };
}
