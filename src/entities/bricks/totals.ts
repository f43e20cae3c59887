import type { Total } from '../progress/totals.ts';
import type { BricksEvent } from './events.ts';

/** Each level is a run. */
export const BRICKS_TOTALS = [
  { id: 'runs', caption: 'levels-tried', count: 'runs' },
  { id: 'cleared', caption: 'cleared', count: { type: 'level-cleared' } },
  { id: 'seconds', caption: 'played', count: 'seconds' },
  { id: 'score', caption: 'points', count: 'score' },
  { id: 'bricks', caption: 'bricks', count: { type: 'brick-broke' } },
  { id: 'drops', caption: 'drops-caught', count: { type: 'drop-caught' } },
] as const satisfies readonly Total<BricksEvent>[];
