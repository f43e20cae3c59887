import type { Chore } from '../sim/chore.ts';
import { inSlice } from './slices.ts';

/** Safari has no idle callbacks. */
export const inSpareTime = (work: () => void): unknown =>
  typeof requestIdleCallback === 'function' ? requestIdleCallback(work) : setTimeout(work, 16);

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
  inSpareTime(() => {
    if (inSlice(() => !chore.next().done)) inSpareSlices(chore);
  });
}
