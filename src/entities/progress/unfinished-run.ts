import * as v from 'valibot';
import { Count, refuseNewer, type StoredFormat } from '../../engine/sim/stored-format.ts';
import { FIRST_RULES } from '../mode.ts';
import { RunOutcome } from './outcome.ts';
import { RunPlan } from './run-plan.ts';

const VERSION = 2;

/** Version 1 had only `at`, `mode`, `seed`, `daily`, `isSlow`, `text` and `rival`. */
const RunSchema = v.object({
  ...RunPlan.entries,
  id: v.optional(RunPlan.entries.id),
  rules: v.optional(RunPlan.entries.rules),
  /** What it has earned so far, which can enter the records without its commands. */
  outcome: v.optional(RunOutcome),
  /** The run so far, and the one that it races, as replays. A backup holds them here. */
  text: v.optional(v.string()),
  rival: v.optional(v.string()),
  /** In storage they lie under keys of their own, the run in `count` chunks. */
  chunks: v.optional(v.object({ count: Count, hasRival: v.boolean() })),
  /** New at each checkpoint, so that a tab can tell whether another has played on since. */
  stamp: v.optional(Count),
});

const SlotSchema = v.object({ version: v.picklist([1, VERSION]), run: v.nullable(RunSchema) });

export type UnfinishedRun = v.InferOutput<typeof RunSchema>;
export type UnfinishedSlot = v.InferOutput<typeof SlotSchema>;

export const slotOf = (run: UnfinishedRun | null): UnfinishedSlot => ({ version: run ? VERSION : 1, run });

/** Under a key of its own, as it is written every few seconds. */
export const UNFINISHED_FORMAT: StoredFormat<UnfinishedSlot> = {
  key: 'inkhop.run',
  empty: slotOf(null),
  read(json) {
    refuseNewer(json, VERSION);
    return v.parse(SlotSchema, json);
  },
};

export function planOf(run: UnfinishedRun): RunPlan {
  const { at, seed, daily, rival } = run;
  const fromVersion1 = {
    id: `${at}-${seed}`,
    rules: FIRST_RULES,
    day: daily,
    isSeedFixed: Boolean(daily ?? rival),
  };
  return v.parse(
    RunPlan,
    run.id === undefined ? { ...run, ...fromVersion1 } : { rules: FIRST_RULES, ...run },
  );
}
