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
