import type progress from '../../../assets/text/en/progress.json';
import type { RunSpec } from '../../engine/replay/replay.ts';
import type { GameEvent } from '../../engine/sim/game.ts';
import { DAILY_TABLE } from '../daily/totals.ts';
import type { Measure } from './measure.ts';
import type { Save } from './save.ts';

export const RECENT_RUNS = 20;

/** A measure that is summed over every run. Saves hold its `id`, so that never changes. */
export type Total<Event extends GameEvent = GameEvent> = Measure<Event> & {
  readonly id: string;
  /** The words under it are `total.<caption>` in `assets/text/en/progress.json`. */
  readonly caption: TotalCaption;
};

type TotalCaption = keyof typeof progress extends infer Id
  ? Id extends `total.${infer Caption}`
    ? Caption
    : never
  : never;

/** Each mode, and the Daily, has two tables: its own, and one for the slower game. */
export const tableOf = (name: string, isSlow = false): string => (isSlow ? `${name}-slow` : name);

/** `name` is the table of the run's rules. */
export const tableOfRun = ({ mode, daily, start, isSlow }: RunSpec, name = mode): string =>
  tableOf(start?.twist ? DAILY_TABLE : daily ? 'daily' : name, isSlow);

export const totalOf = (save: Save, table: string, id: string): number => save.totals[table]?.[id] ?? 0;

export const withTotal = (save: Save, table: string, id: string, added: number): Save => ({
  ...save,
  totals: { ...save.totals, [table]: { ...save.totals[table], [id]: totalOf(save, table, id) + added } },
});

/** Oldest first. */
export const recentScores = (save: Save, table: string): readonly number[] => save.recent[table] ?? [];

/** A run that was entered before, with the score `replaced`, keeps its place. */
export function withRecent(save: Save, table: string, score: number, replaced?: number): Save {
  const scores = recentScores(save, table);
  const place = scores.findLastIndex((other) => other === replaced);
  const recent = place < 0 ? [...scores, score].slice(-RECENT_RUNS) : scores.with(place, score);
  return { ...save, recent: { ...save.recent, [table]: recent } };
}
