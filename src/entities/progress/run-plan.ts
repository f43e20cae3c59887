import * as v from 'valibot';
import { ModeData, RunSpec, type Replay } from '../../engine/replay/replay.ts';
import { Day, EpochMs } from '../../engine/sim/stored-format.ts';
import type { RulesChoice } from '../mode.ts';

/** Of a run that carries on an earlier one's score. It keeps that run's speed and its entry in the table. */
const Follows = v.object({ at: EpochMs, isSlow: v.boolean(), counts: v.boolean() });

export const RunPlan = v.object({
  ...RunSpec.entries,
  /** The same in every tab and backup that holds the run, so that it counts once. */
  id: v.string(),
  /** When its score began, in milliseconds since 1970. */
  at: EpochMs,
  /** The day whose streak it adds to. A Daily that is raced on another day has none. */
  day: v.optional(Day),
  /** Whether Again plays the same course. */
  isSeedFixed: v.optional(v.boolean()),
  /** What its mode remembers from one run to the next, such as a Duel's tally. It is not part of a replay. */
  series: v.optional(ModeData),
  follows: v.optional(Follows),
});

/** A run as this player plays it: its spec, and where it belongs. */
export type RunPlan = Readonly<v.InferOutput<typeof RunPlan>>;

/** A run that is asked for. The runner settles the rest. */
export interface RunRequest extends Pick<RunPlan, 'mode' | 'start' | 'daily' | 'series' | 'follows'> {
  /** The newest by default. */
  readonly rules?: RulesChoice;
  /** Without one, it is the Daily's or a new one. */
  readonly seed?: number;
  /** In place of the player's setting. */
  readonly isSlow?: boolean;
  /** The run to race. */
  readonly rival?: Replay;
}
