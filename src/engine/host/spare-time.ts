import type { Chore } from '../sim/chore.ts';
import { inSlice, SLICE_MS } from './slices.ts';

/** `work` is told how long it may take. Safari has no idle callbacks. */
export function inSpareTime(work: (ms: number) => void): void {
  if (typeof requestIdleCallback !== 'function') setTimeout(() => work(SLICE_MS), 16);
  else requestIdleCallback((deadline) => work(Math.min(SLICE_MS, deadline.timeRemaining())));
}

/** Does each job in a spare moment of its own. */
export function inSpareMoments([job, ...rest]: readonly (() => unknown)[]): void {
  if (!job) return;
  inSpareTime(() => {
    job();
    inSpareMoments(rest);
  });
}

/** Does a slice of `chore` in each spare moment. */
export function inSpareSlices(chore: Chore<unknown>): void {
  inSpareTime((ms) => {
    if (inSlice(() => !chore.next().done, ms)) inSpareSlices(chore);
  });
}
