import { twistOf } from '../daily/twists.ts';
import { firstTryCount, medalCount, withAttempt } from './daily-results.ts';
import { streakOf, withStreakDay } from './daily.ts';
import type { RunOutcome } from './outcome.ts';
import type { RunPlan } from './run-plan.ts';
import type { Save } from './save.ts';

/** What the Daily's missions count, with the run in play included. */
export interface DailyFacts {
  /** Days in a row; 0 outside the Daily. */
  readonly streak: number;
  /** The stages that this run has passed without losing a heart. */
  readonly cleanStages: number;
  /** The days that have won any medal, silver or better, and gold. */
  readonly medals: number;
  readonly silvers: number;
  readonly golds: number;
  /** The days whose first try won a medal. */
  readonly firstTries: number;
  /** The twists that have won a medal. */
  readonly twists: number;
}

export function dailyFacts(before: Save, { id, day }: RunPlan, attempt: RunOutcome['attempt']): DailyFacts {
  const save = attempt ? withAttempt(before, attempt.day, id, attempt.result) : before;
  const won = Object.entries(save.dailyResults ?? {}).filter(([, { medal }]) => medal !== 'none');
  return {
    streak: day ? streakOf(withStreakDay(save, day), day) : 0,
    cleanStages: attempt?.result.stages.filter((heartsLost) => heartsLost === 0).length ?? 0,
    medals: won.length,
    silvers: medalCount(save, 'silver'),
    golds: medalCount(save, 'gold'),
    firstTries: firstTryCount(save),
    twists: new Set(won.map(([date]) => twistOf(date))).size,
  };
}
