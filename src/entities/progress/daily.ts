import { hashText } from '../../engine/sim/hash.ts';
import { dayNumber } from './calendar.ts';
import { KEPT_DAYS, KEPT_STREAKS, type Save } from './save.ts';

export { dayOf } from './calendar.ts';

type Streak = Save['daily']['streaks'][number];

export const lengthOf = ({ first, last }: Streak): number => last - first + 1;

/** Every player's course depends on this, so it never changes. */
export const dailySeed = (day: string): number => hashText(`${day} inkhop daily`);

export const dailyBest = (save: Save, day: string): number =>
  save.daily.days.find((played) => played.day === day)?.best ?? 0;

/** The days played in a row. A streak lives until a whole day has passed without a run. */
export function streakOf(save: Save, today: string): number {
  const now = dayNumber(today);
  const streak = save.daily.streaks.find(({ first, last }) => first <= now && now <= last + 1);
  return streak ? lengthOf(streak) : 0;
}

/** Days may come in any order: a run can be finished after the next day's. */
export function withDailyRun(save: Save, day: string, score: number): Save {
  const { days, streaks, bestStreak } = save.daily;
  const now = dayNumber(day);
  const joined = streaks.filter(({ first, last }) => first - 1 <= now && now <= last + 1);
  const streak = {
    first: Math.min(now, ...joined.map(({ first }) => first)),
    last: Math.max(now, ...joined.map(({ last }) => last)),
  };
  const played = { day, best: Math.max(score, dailyBest(save, day)) };
  return {
    ...save,
    daily: {
      days: [played, ...days.filter((other) => other.day !== day)].slice(0, KEPT_DAYS),
      streaks: [streak, ...streaks.filter((other) => !joined.includes(other))].slice(0, KEPT_STREAKS),
      bestStreak: Math.max(bestStreak, lengthOf(streak)),
    },
  };
}

/** One line, which gives nothing of the course away. */
export function dailyShareText(save: Save, day: string, score: number): string {
  const streak = streakOf(save, day);
  const boast = streak > 1 ? ` 🔥 ${streak} days in a row.` : '';
  return `Inkhop Daily ${day}: I hopped to ${score.toLocaleString('en')}.${boast} Can you beat it?`;
}
