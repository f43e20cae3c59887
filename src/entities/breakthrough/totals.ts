import type { Total } from '../progress/totals.ts';
import type { BreakthroughEvent } from './events.ts';

export const BREAKTHROUGH_TOTALS = [
  { id: 'runs', caption: 'runs', count: 'runs' },
  { id: 'walls', caption: 'walls', count: { type: 'wall-cleared' } },
  { id: 'seconds', caption: 'played', count: 'seconds' },
  { id: 'headers', caption: 'headers', count: { type: 'header' } },
  { id: 'bricks', caption: 'bricks', count: { type: 'brick-broke' } },
  { id: 'guardians', caption: 'guardians', count: { type: 'guardian-beaten' } },
] as const satisfies readonly Total<BreakthroughEvent>[];

/** Scores of rules 2 don't compare with those of rules 1, which keep the table that has the mode's name. */
export const NOTEBOOK_TABLE = 'breakthrough-2';

export const NOTEBOOK_TOTALS = [
  { id: 'runs', caption: 'runs', count: 'runs' },
  { id: 'wins', caption: 'wins', count: { type: 'notebook-won' } },
  { id: 'seconds', caption: 'played', count: 'seconds' },
  { id: 'stars', caption: 'stars', count: 'stars' },
  { id: 'walls', caption: 'walls', count: { type: 'wall-cleared' } },
  { id: 'smashes', caption: 'smashes', count: { type: 'smash' } },
] as const satisfies readonly Total<BreakthroughEvent>[];
