// What a run has earned, and how that enters the save.
import * as v from 'valibot';
import { Count, Day, EpochMs } from '../../engine/sim/stored-format.ts';
import { Attempt } from '../daily/stored.ts';
import { withAttempt } from './daily-results.ts';
import { withDailyRun, withStreakDay } from './daily.ts';
import { MISSIONS } from './mission-table.ts';
import { withMissionRun } from './missions.ts';
import { withPay } from './purse.ts';
import {
  KEPT_ENTRIES,
  Score,
  Tallies,
  withFeats,
  withScore,
  withStars,
  type EnteredRun,
  type Save,
} from './save.ts';
import { withRecent, withTotal } from './totals.ts';
import { highest } from './unite.ts';

export const RunOutcome = v.object({
  table: v.string(),
  /** Its entry in the table, if it is ranked. */
  ranked: v.optional(Score),
  /** The points won in this run, if it is tallied. A level of Bricks starts with those of the levels before. */
  gained: Count,
  /** What it measured, by the id of each total and each mission. */
  totals: Tallies,
  missions: Tallies,
  stars: Tallies,
  feats: v.optional(Tallies),
  /** The stars for the purse, and when the run began. */
  pay: v.optional(v.object({ stars: Count, at: EpochMs })),
  isTaught: v.boolean(),
  /** The Daily that it counts for. */
  daily: v.optional(v.object({ day: Day, isSlow: v.boolean() })),
  /** How it went, for the calendar. `day` is its course's, whenever it was played. */
  attempt: v.optional(v.object({ day: Day, result: Attempt })),
});

export type RunOutcome = v.InferOutput<typeof RunOutcome>;

export const enteredRun = (save: Save, id: string): EnteredRun | undefined =>
  save.entered?.find((run) => run.id === id);

export const isInTable = (save: Save, { table, ranked }: RunOutcome): boolean =>
  ranked !== undefined && withScore(save, table, ranked) === save;

/**
 * One run may be entered many times, from a second tab or a backup, and at any stage. Only what goes beyond
 * its earlier entries is added, so it counts once and nothing falls.
 */
export function withOutcome(save: Save, id: string, outcome: RunOutcome): Save {
  const { table, ranked, gained, stars, feats, isTaught, daily, attempt } = outcome;
  if (ranked) save = withScore(save, table, ranked);
  for (const [level, count] of Object.entries(stars)) save = withStars(save, level, count);
  if (feats) save = withFeats(save, feats);
  if (isTaught) save = { ...save, isTaught };
  if (gained === 0) return save;
  if (attempt) save = withAttempt(save, attempt.day, id, attempt.result);
  if (daily)
    save = attempt ? withStreakDay(save, daily.day) : withDailyRun(save, daily.day, gained, daily.isSlow);
  return withTallies(save, id, outcome);
}

function withTallies(save: Save, id: string, { table, gained, totals, missions, pay }: RunOutcome): Save {
  const before: EnteredRun = enteredRun(save, id) ?? { id, gained: 0, totals: {}, missions: {} };
  const owed = (pay?.stars ?? 0) - (before.paid ?? 0);
  const after = {
    ...before,
    gained: Math.max(gained, before.gained),
    totals: highest(before.totals, totals),
    missions: highest(before.missions, missions),
    ...(owed > 0 && { paid: pay?.stars }),
  };
  if (pay && owed > 0) save = withPay(save, owed, pay.at);
  if (gained > before.gained) save = withRecent(save, table, gained, before.gained);
  for (const [total, value] of Object.entries(after.totals))
    save = withTotal(save, table, total, value - (before.totals[total] ?? 0));
  for (const mission of MISSIONS) {
    const value = after.missions[mission.id];
    if (value !== undefined) save = withMissionRun(save, mission, value, before.missions[mission.id]);
  }
  const entered = save.entered ?? [];
  return {
    ...save,
    entered: entered.includes(before)
      ? entered.map((run) => (run === before ? after : run))
      : [after, ...entered].slice(0, KEPT_ENTRIES),
  };
}
