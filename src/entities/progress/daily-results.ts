// Each day's medal, and the friends who have sent theirs.
import { MEDAL_STARS, medalOf, rankOf, type Medal, type Standing } from '../daily/medals.ts';
import type { Attempt, DayResult, Friend } from '../daily/stored.ts';
import type { Save } from './save.ts';
import { unite } from './unite.ts';

const KEPT_FRIENDS = 40;

export const attemptOf = (standing: Standing, isSlow = false): Attempt => ({
  score: standing.score,
  medal: medalOf(standing),
  stages: [...standing.stages.passed],
  ...(isSlow && { isSlow }),
});

export const resultOn = (save: Save, day: string): DayResult | undefined => save.dailyResults?.[day];

export const isFirstTry = ({ medal, first }: DayResult): boolean => medal !== 'none' && first.medal === medal;

const resultsOf = (save: Save): DayResult[] => Object.values(save.dailyResults ?? {});

/** The days that have won `least` or better. */
export const medalCount = (save: Save, least: Medal = 'bronze'): number =>
  resultsOf(save).filter(({ medal }) => rankOf(medal) >= rankOf(least)).length;

/** The days whose first try won a medal. */
export const firstTryCount = (save: Save): number =>
  resultsOf(save).filter(({ first }) => first.medal !== 'none').length;

/** Summed from the medals and never stored, so that none can pay twice. */
export const medalStars = (save: Save): number =>
  resultsOf(save).reduce((stars, { medal }) => stars + MEDAL_STARS[medal], 0);

/** A medal outranks a score. `earlier` keeps its first try, unless `later` has played that same run further. */
function joinResults(earlier: DayResult, later: DayResult): DayResult {
  const isBetter = (rankOf(later.medal) - rankOf(earlier.medal) || later.score - earlier.score) > 0;
  const isFurther =
    later.first.id === earlier.first.id && rankOf(later.first.medal) > rankOf(earlier.first.medal);
  return { ...(isBetter ? later : earlier), first: (isFurther ? later : earlier).first };
}

export const withResults = (save: Save, results: Readonly<Record<string, DayResult>>): Save => ({
  ...save,
  version: 2,
  dailyResults: unite(save.dailyResults ?? {}, results, joinResults),
});

/** The run `id` may be entered again, once it has got further. */
export const withAttempt = (save: Save, day: string, id: string, attempt: Attempt): Save =>
  withResults(save, { [day]: { ...attempt, first: { id, medal: attempt.medal } } });

/** The best first. */
export const friendsOn = (save: Save, day: string): Friend[] =>
  (save.friends ?? []).filter((friend) => friend.day === day).sort((a, b) => b.score - a.score);

/** A name has one score a day, its highest. Where nothing is new, `save` itself is returned. */
export function withFriend(save: Save, friend: Friend): Save {
  const friends = save.friends ?? [];
  const known = friends.find(({ day, name }) => day === friend.day && name === friend.name);
  if (known && known.score >= friend.score) return save;
  const all = [...friends.filter((other) => other !== known), friend];
  return { ...save, version: 2, friends: all.slice(-KEPT_FRIENDS) };
}
