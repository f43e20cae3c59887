// What the save keeps of the Daily since it has had twists.
import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../../engine/replay/replay.ts';
import { Count, Day } from '../../engine/sim/stored-format.ts';
import { MEDALS } from './medals.ts';
import { STAGE_COUNT } from './stages.ts';

/** One run at a day's course. */
export const Attempt = v.object({
  score: Count,
  medal: v.picklist(MEDALS),
  /** The hearts lost in each stage that it passed. */
  stages: v.pipe(v.array(Count), v.maxLength(STAGE_COUNT)),
  isSlow: v.optional(v.boolean()),
});

/** The best attempt of a day, and the id and the medal of its first. */
export const DayResult = v.object({
  ...Attempt.entries,
  first: v.object({ id: v.string(), medal: Attempt.entries.medal }),
});

/** What a friend's link said. */
export const Friend = v.object({
  day: Day,
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  score: Count,
});

export type Attempt = v.InferOutput<typeof Attempt>;
export type DayResult = v.InferOutput<typeof DayResult>;
export type Friend = v.InferOutput<typeof Friend>;
