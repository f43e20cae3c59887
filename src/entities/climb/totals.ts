import type { Total } from '../progress/totals.ts';
import type { ClimbEvent } from './events.ts';

export const CLIMB_TOTALS = [
  { id: 'runs', caption: 'runs', count: 'runs' },
  { id: 'score', caption: 'climbed', count: 'score' },
  { id: 'seconds', caption: 'played', count: 'seconds' },
  { id: 'hops', caption: 'hops', count: { type: 'landed' } },
  { id: 'monsters', caption: 'monsters', count: { type: 'monster-killed' } },
  { id: 'items', caption: 'items', count: { type: 'item-taken' } },
] as const satisfies readonly Total<ClimbEvent>[];
