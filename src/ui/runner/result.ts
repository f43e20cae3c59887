import type { Store } from '../../engine/host/store.ts';
import type { Game } from '../../engine/sim/game.ts';
import { topScores, withScore, type Save, type Score } from '../../entities/progress/save.ts';
import { formatNumber } from '../text/format.ts';

export interface RunResult {
  readonly score: number;
  /** The table that it was measured against, best first. */
  readonly ranking: readonly Score[];
  /** Its place there, from 1. */
  readonly rank?: number;
  /** How it compares, in words. */
  readonly verdict: string;
  /** Missions done and looks unlocked. */
  readonly news?: readonly string[];
}

/** The result of a run that has no table of scores. */
export const unranked = (score: number): RunResult => ({ score, ranking: [], verdict: '' });

/** Enters a finished run in the records, if it counts. A run that is entered again gives the same `at`. */
export function recordResult(
  store: Store<Save>,
  table: string,
  { score, seed }: Game,
  counts: boolean,
  at = Date.now(),
): RunResult {
  const best = topScores(store.value, table).find((other) => other.at !== at)?.score ?? 0;
  const entry = { score, seed, at };
  if (counts && score > 0) store.update((save) => withScore(save, table, entry));
  const ranking = topScores(store.value, table);
  const verdict = counts ? compare(score, best) : 'Runs by the bot or with debug keys set no records';
  return { score, ranking, rank: ranking.indexOf(entry) + 1 || undefined, verdict };
}

function compare(score: number, best: number): string {
  if (best === 0) return score > 0 ? 'Your first score. Now beat it!' : '';
  return score > best
    ? `${formatNumber(score - best)} better than ${formatNumber(best)}`
    : `best ${formatNumber(best)}`;
}
