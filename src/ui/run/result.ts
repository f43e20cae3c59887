import type { Store } from '../../engine/host/store.ts';
import type { Game } from '../../engine/sim/game.ts';
import { bestScore, topScores, withScore, type Save } from '../../entities/progress/save.ts';

export interface RunResult {
  readonly mode: string;
  readonly score: number;
  /** False for a run that the bot played or a debug key touched. */
  readonly counts: boolean;
  readonly bestBefore: number;
  readonly isBest: boolean;
  /** Its place among the top scores, from 1. */
  readonly rank?: number;
}

/** Enters a finished run in the records, if it counts. */
export function recordResult(store: Store<Save>, { mode, score, seed }: Game, counts: boolean): RunResult {
  const bestBefore = bestScore(store.value, mode);
  const entry = { score, seed, at: Date.now() };
  if (counts && score > 0) store.update((save) => withScore(save, mode, entry));
  const rank = topScores(store.value, mode).indexOf(entry) + 1 || undefined;
  return { mode, score, counts, bestBefore, isBest: rank === 1, rank };
}
