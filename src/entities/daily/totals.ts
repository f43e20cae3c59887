import type { Total } from '../progress/totals.ts';

/** Scores with a twist don't compare with those from before, which keep the table `daily`. */
export const DAILY_TABLE = 'daily-2';

export const DAILY_TOTALS = [
  { id: 'runs', caption: 'runs', count: 'runs' },
  { id: 'wins', caption: 'wins', count: { type: 'finished' } },
  { id: 'seconds', caption: 'played', count: 'seconds' },
  { id: 'walls', caption: 'walls', count: { type: 'wall-cleared' } },
] as const satisfies readonly Total[];
