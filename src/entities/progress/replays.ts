import * as v from 'valibot';
import { Count, Day, refuseNewer, type StoredFormat } from '../../engine/sim/stored-format.ts';

const VERSION = 1;

const KeptSchema = v.object({ score: Count, text: v.string() });

const ShelfSchema = v.object({
  version: v.literal(VERSION),
  /** What the player signs a challenge with. */
  name: v.string(),
  /** By table of scores. */
  runs: v.record(
    v.string(),
    v.object({
      best: KeptSchema,
      last: KeptSchema,
      /** For the Daily, whose course changes: the best run of the latest day played. */
      bestOfDay: v.optional(v.object({ ...KeptSchema.entries, day: Day })),
    }),
  ),
});

export type KeptReplay = v.InferOutput<typeof KeptSchema>;
export type ReplayShelf = v.InferOutput<typeof ShelfSchema>;

export const REPLAYS_FORMAT: StoredFormat<ReplayShelf> = {
  key: 'inkhop.replays',
  empty: { version: VERSION, name: '', runs: {} },
  read(json) {
    refuseNewer(json, VERSION);
    return v.parse(ShelfSchema, json);
  },
};

const better = <Kept extends KeptReplay>(kept: Kept | undefined, next: Kept): Kept =>
  kept && kept.score >= next.score ? kept : next;

/** The best run of `table` or, given a `day`, the best of that Daily. */
export function bestReplay(shelf: ReplayShelf, table: string, day?: string): KeptReplay | undefined {
  const { best, bestOfDay } = shelf.runs[table] ?? {};
  if (day === undefined) return best;
  return bestOfDay?.day === day ? bestOfDay : undefined;
}

/** `day` is the Daily that the run counts for. */
export function withReplay(shelf: ReplayShelf, table: string, last: KeptReplay, day?: string): ReplayShelf {
  const kept = shelf.runs[table];
  const ofDay = day && { bestOfDay: { ...better(bestReplay(shelf, table, day), last), day } };
  return {
    ...shelf,
    runs: { ...shelf.runs, [table]: { ...kept, last, best: better(kept?.best, last), ...ofDay } },
  };
}
