import * as v from 'valibot';
import { Count, Day, Seed } from '../sim/stored-format.ts';
import type { Recording } from './recording.ts';

export const MAX_NAME_LENGTH = 20;

/** Plain data that only its mode understands. The mode checks it before use. */
export const ModeData = v.record(v.string(), v.unknown());
export type ModeData = Readonly<v.InferOutput<typeof ModeData>>;

export const RunSpec = v.object({
  mode: v.pipe(v.string(), v.regex(/^[a-z-]{1,30}$/)),
  /** The version of the mode's rules. */
  rules: Count,
  seed: Seed,
  /** Where it begins, if not at the mode's usual start: a level, a wall. */
  start: v.optional(ModeData),
  /** The date of the Daily whose course it is. */
  daily: v.optional(Day),
  isSlow: v.optional(v.boolean()),
});

/** All that is needed to start the same run again. */
export type RunSpec = Readonly<v.InferOutput<typeof RunSpec>>;

export interface Replay extends RunSpec {
  /** Who played it, as they typed it. */
  readonly name: string;
  /** The score that it claims. Only playing the recording gives the true one. */
  readonly score: number;
  /** Left out of a challenge whose link would be too long with it. */
  readonly recording?: Recording;
}

/** The spec alone, without whatever else `run` holds. */
export const specOf = ({ mode, rules, seed, start, daily, isSlow }: RunSpec): RunSpec => ({
  mode,
  rules,
  seed,
  ...(start && { start }),
  ...(daily && { daily }),
  ...(isSlow && { isSlow }),
});
