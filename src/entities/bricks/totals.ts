import type { Total } from '../progress/totals.ts';
import type { BricksEvent } from './events.ts';

/** Scores of rules 2 don't compare with those of rules 1, which keep the table that has the mode's name. */
export const HEAT_TABLE = 'bricks-2';

/** Each level is a run. */
export const BRICKS_TOTALS = [
  { id: 'runs', caption: 'levels-tried', count: 'runs' },
  { id: 'cleared', caption: 'cleared', count: { type: 'level-cleared' } },
  { id: 'seconds', caption: 'played', count: 'seconds' },
  { id: 'score', caption: 'points', count: 'score' },
  { id: 'bricks', caption: 'bricks', count: { type: 'brick-broke' } },
  { id: 'drops', caption: 'drops-caught', count: { type: 'drop-caught' } },
] as const satisfies readonly Total<BricksEvent>[];
