import { setImmediate } from 'node:timers/promises';
import type { Chore } from '../../engine/sim/chore.ts';
import { Failure } from '../failure.ts';
import type { Limits } from '../limits.ts';

interface Job {
  readonly work: Chore<unknown>;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
  spentMs: number;
}

const TURN_MS = 20;
/** In a full queue, a job that has had this long gives its place to a new one. */
const LONG_MS = 1000;
const RETRY_SECONDS = 5;

/** Shares one thread. The job that has had the least time goes next, so a long one never holds up a short one. */
export class Turns {
  private readonly jobs = new Set<Job>();
  private isRunning = false;

  constructor(
    private readonly limits: Limits['verifying'],
    private readonly clockMs: () => number = () => performance.now(),
  ) {}

  run<Result>(work: Chore<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const job: Job = { work, resolve: resolve as Job['resolve'], reject, spentMs: 0 };
      this.jobs.add(job);
      if (this.jobs.size > this.limits.queue) {
        const longest = this.byTimeSpent().findLast(({ spentMs }) => spentMs >= LONG_MS);
        this.fail(longest ?? job, new Failure('busy', 'The queue of replays is full.', RETRY_SECONDS));
      }
      if (!this.isRunning) void this.runAll();
    });
  }

  private byTimeSpent(): Job[] {
    return [...this.jobs].sort((a, b) => a.spentMs - b.spentMs);
  }

  private async runAll(): Promise<void> {
    this.isRunning = true;
    while (this.jobs.size > 0) {
      // New jobs arrive only between tasks.
      await setImmediate();
      const [job] = this.byTimeSpent();
      if (job) this.giveTurn(job);
    }
    this.isRunning = false;
  }

  private giveTurn(job: Job): void {
    const { mostMs } = this.limits;
    const start = this.clockMs();
    try {
      let step;
      do step = job.work.next();
      while (!step.done && this.clockMs() - start < TURN_MS);
      job.spentMs += this.clockMs() - start;
      if (step.done) {
        this.jobs.delete(job);
        job.resolve(step.value);
      } else if (job.spentMs > mostMs) {
        this.fail(job, new Failure('too-large', `The replay takes over ${mostMs / 1000} s to verify.`));
      }
    } catch (error) {
      this.fail(job, error);
    }
  }

  private fail(job: Job, error: unknown): void {
    this.jobs.delete(job);
    job.reject(error);
  }
}
