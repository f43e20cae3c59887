import * as v from 'valibot';
import { Count, Day, EpochMs, refuseNewer, type StoredFormat } from '../../engine/sim/stored-format.ts';

const VERSION = 1;

const RunSchema = v.object({
  /** When it began, in milliseconds since 1970. It tells one tab's run from another's. */
  at: EpochMs,
  mode: v.string(),
  seed: Count,
  /** The run so far, and the ghost that it races, as replays. */
  text: v.string(),
  rival: v.optional(v.string()),
  /** The day whose course it is. */
  daily: v.optional(Day),
  isSlow: v.optional(v.boolean()),
});

const SlotSchema = v.object({ version: v.literal(VERSION), run: v.nullable(RunSchema) });

export type UnfinishedRun = v.InferOutput<typeof RunSchema>;

/** Under a key of its own, as it is written every few seconds. */
export const UNFINISHED_FORMAT: StoredFormat<v.InferOutput<typeof SlotSchema>> = {
  key: 'inkhop.run',
  empty: { version: VERSION, run: null },
  read(json) {
    refuseNewer(json, VERSION);
    return v.parse(SlotSchema, json);
  },
};
