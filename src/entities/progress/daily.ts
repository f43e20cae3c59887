import { hashText } from '../../engine/sim/hash.ts';
import { dateOf, dayNumber } from '../../engine/sim/calendar.ts';
import type { RunSpec } from '../../engine/replay/replay.ts';
import { isClimbTwist, twistOf } from '../daily/twists.ts';
import type { Credit } from '../mode.ts';
import { KEPT_DAYS, KEPT_STREAKS, type Save } from './save.ts';

export { dayOf } from '../../engine/sim/calendar.ts';

type Streak = Save['daily']['streaks'][number];

export const lengthOf = ({ first, last }: Streak): number => last - first + 1;

/** Every player's course depends on this, so it never changes. */
export const dailySeed = (day: string): number => hashText(`${day} inkhop daily`);

/** The version of both modes' rules that twists vary. */
const TWISTED_RULES = 2;

/** All of it follows from the date, so nothing that a player has earned changes it. */
export function dailyRun(day: string): RunSpec {
  const twist = twistOf(day);
  return {
    mode: isClimbTwist(twist) ? 'arcade' : 'breakthrough',
    rules: TWISTED_RULES,
    seed: dailySeed(day),
    start: { twist },
    daily: day,
  };
}

/** The date of a run that is exactly its day's `dailyRun`. A link may name any date with any course. */
export function dailyDateOf({
  daily,
  seed,
  start,
}: Pick<RunSpec, 'daily' | 'seed' | 'start'>): string | undefined {
  const isExact = daily && seed === dailySeed(daily) && start?.twist === twistOf(daily);
  return isExact && Object.keys(start).length === 1 ? daily : undefined;
}

/** A twist on any other course is practice. */
export function dailyCredit(run: RunSpec): Credit {
  const counts = dailyDateOf(run) !== undefined;
  return { isRanked: counts, isTallied: counts };
}

/** The Daily, of the past year or of tomorrow, that has this seed. Version 1 of a replay does not name its day. */
export function dayOfSeed(seed: number, today: string): string | undefined {
  const days = Array.from({ length: 367 }, (_, back) => dateOf(dayNumber(today) + 1 - back));
  return days.find((day) => dailySeed(day) === seed);
}

const playedOn = (save: Save, day: string) => save.daily.days.find((played) => played.day === day);

export const dailyBest = (save: Save, day: string, isSlow = false): number =>
  playedOn(save, day)?.[isSlow ? 'slowBest' : 'best'] ?? 0;

export const isInStreak = (save: Save, day: string): boolean =>
  save.daily.streaks.some(({ first, last }) => first <= dayNumber(day) && dayNumber(day) <= last);

/** The days played in a row. A streak lives until a whole day has passed without a run. */
export function streakOf(save: Save, today: string): number {
  const now = dayNumber(today);
  const streak = save.daily.streaks.find(({ first, last }) => first <= now && now <= last + 1);
  return streak ? lengthOf(streak) : 0;
}

/** Days may come in any order: a run can be finished after the next day's. */
export function withStreakDay(save: Save, day: string): Save {
  const { days, streaks, bestStreak } = save.daily;
  const now = dayNumber(day);
  const joined = streaks.filter(({ first, last }) => first - 1 <= now && now <= last + 1);
  const streak = {
    first: Math.min(now, ...joined.map(({ first }) => first)),
    last: Math.max(now, ...joined.map(({ last }) => last)),
  };
  return {
    ...save,
    daily: {
      days,
      streaks: [streak, ...streaks.filter((other) => !joined.includes(other))].slice(0, KEPT_STREAKS),
      bestStreak: Math.max(bestStreak, lengthOf(streak)),
      isLocal: true,
    },
  };
}

/** For a Daily of rules 1, which has a score and no medal. */
export function withDailyRun(save: Save, day: string, score: number, isSlow = false): Save {
  const best = Math.max(score, dailyBest(save, day, isSlow));
  const played = { day, best: 0, ...playedOn(save, day), ...(isSlow ? { slowBest: best } : { best }) };
  const days = [played, ...save.daily.days.filter((other) => other.day !== day)].slice(0, KEPT_DAYS);
  return withStreakDay({ ...save, daily: { ...save.daily, days } }, day);
}

/**
 * A streak that was counted in UTC days may end a day early east of Greenwich, or a day late west of it. Where that
 * would break or hide it, it moves by that day. Otherwise `save` itself is returned.
 */
export function withLocalStreak(save: Save, today: string, hoursAheadOfUtc: number): Save {
  const [latest, ...earlier] = save.daily.streaks;
  if (!latest || save.daily.isLocal) return save;
  const shift = Math.sign(hoursAheadOfUtc);
  const daysSince = dayNumber(today) - latest.last;
  if (shift === 0 || daysSince !== (shift > 0 ? 2 : -1)) return save;
  const streaks = [{ first: latest.first + shift, last: latest.last + shift }, ...earlier];
  return { ...save, daily: { ...save.daily, streaks, isLocal: true } };
}
