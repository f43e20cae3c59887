import * as v from 'valibot';
import { refuseNewer, type StoredFormat } from '../../engine/sim/stored-format.ts';

const VERSION = 1;
export const TOP_SCORES = 10;
/** The latest time that a Date can hold. */
const MAX_EPOCH_MS = 8.64e15;

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const ScoreSchema = v.object({
  score: Count,
  seed: Count,
  /** When the run ended, in milliseconds since 1970. */
  at: v.pipe(Count, v.maxValue(MAX_EPOCH_MS)),
});

const SaveSchema = v.object({
  version: v.literal(VERSION),
  muted: v.boolean(),
  /** By mode, best first. */
  scores: v.record(v.string(), v.array(ScoreSchema)),
});

export type Score = v.InferOutput<typeof ScoreSchema>;
export type Save = v.InferOutput<typeof SaveSchema>;

export const SAVE_FORMAT: StoredFormat<Save> = {
  key: 'inkhop.save',
  empty: { version: VERSION, muted: false, scores: {} },
  read(json) {
    refuseNewer(json, VERSION);
    return v.parse(SaveSchema, json);
  },
};

export const topScores = (save: Save, mode: string): readonly Score[] => save.scores[mode] ?? [];

export const bestScore = (save: Save, mode: string): number => topScores(save, mode)[0]?.score ?? 0;

/** Of two equal scores, the earlier ranks higher. */
export function withScore(save: Save, mode: string, score: Score): Save {
  const ranked = [...topScores(save, mode), score].sort((a, b) => b.score - a.score);
  return { ...save, scores: { ...save.scores, [mode]: ranked.slice(0, TOP_SCORES) } };
}
