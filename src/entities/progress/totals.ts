import type { GameEvent } from '../../engine/sim/game.ts';
import type { BreakthroughEvent } from '../breakthrough/events.ts';
import type { BricksEvent } from '../bricks/events.ts';
import type { ClimbEvent } from '../climb/events.ts';
import type { Measure } from './measure.ts';
import type { Save } from './save.ts';

export const RECENT_RUNS = 20;

/** The words under a total are `total.<caption>` in `assets/text/en/progress.json`. */
export type TotalCaption =
  | 'runs'
  | 'climbed'
  | 'played'
  | 'hops'
  | 'monsters'
  | 'items'
  | 'levels-tried'
  | 'cleared'
  | 'points'
  | 'bricks'
  | 'drops-caught'
  | 'walls'
  | 'headers'
  | 'guardians';

/** A measure that is summed over every run. Saves hold its `id`, so that never changes. */
export type Total<Event extends GameEvent = GameEvent> = Measure<Event> & {
  readonly id: string;
  readonly caption: TotalCaption;
};

const CLIMB: readonly Total<ClimbEvent>[] = [
  { id: 'runs', caption: 'runs', count: 'runs' },
  { id: 'score', caption: 'climbed', count: 'score' },
  { id: 'seconds', caption: 'played', count: 'seconds' },
  { id: 'hops', caption: 'hops', count: { type: 'landed' } },
  { id: 'monsters', caption: 'monsters', count: { type: 'monster-killed' } },
  { id: 'items', caption: 'items', count: { type: 'item-taken' } },
];

/** Each level of Bricks is a run. */
const BRICKS: readonly Total<BricksEvent>[] = [
  { id: 'runs', caption: 'levels-tried', count: 'runs' },
  { id: 'cleared', caption: 'cleared', count: { type: 'level-cleared' } },
  { id: 'seconds', caption: 'played', count: 'seconds' },
  { id: 'score', caption: 'points', count: 'score' },
  { id: 'bricks', caption: 'bricks', count: { type: 'brick-broke' } },
  { id: 'drops', caption: 'drops-caught', count: { type: 'drop-caught' } },
];

const BREAKTHROUGH: readonly Total<BreakthroughEvent>[] = [
  { id: 'runs', caption: 'runs', count: 'runs' },
  { id: 'walls', caption: 'walls', count: { type: 'wall-cleared' } },
  { id: 'seconds', caption: 'played', count: 'seconds' },
  { id: 'headers', caption: 'headers', count: { type: 'header' } },
  { id: 'bricks', caption: 'bricks', count: { type: 'brick-broke' } },
  { id: 'guardians', caption: 'guardians', count: { type: 'guardian-beaten' } },
];

/** By contest. A mode with no row here keeps no records and advances no mission. */
export const TOTALS = {
  arcade: CLIMB,
  daily: CLIMB,
  classic: CLIMB,
  bricks: BRICKS,
  breakthrough: BREAKTHROUGH,
} as const;

export type Contest = keyof typeof TOTALS;
/** Each contest has two tables of scores: its own, and one for the slower game. */
export type Table = Contest | `${Contest}-slow`;

export const isContest = (name: string): name is Contest => Object.hasOwn(TOTALS, name);

export const tableOf = <Name extends string>(contest: Name, isSlow = false): Name | `${Name}-slow` =>
  isSlow ? `${contest}-slow` : contest;

export const totalOf = (save: Save, table: Table, id: string): number => save.totals[table]?.[id] ?? 0;

export const withTotal = (save: Save, table: Table, id: string, added: number): Save => ({
  ...save,
  totals: { ...save.totals, [table]: { ...save.totals[table], [id]: totalOf(save, table, id) + added } },
});

/** Oldest first. */
export const recentScores = (save: Save, table: Table): readonly number[] => save.recent[table] ?? [];

export const withRecent = (save: Save, table: Table, score: number): Save => ({
  ...save,
  recent: { ...save.recent, [table]: [...recentScores(save, table), score].slice(-RECENT_RUNS) },
});
