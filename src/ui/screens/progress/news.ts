import { streakOf } from '../../../entities/progress/daily.ts';
import { MISSIONS } from '../../../entities/progress/mission-table.ts';
import { isDone } from '../../../entities/progress/missions.ts';
import type { Save } from '../../../entities/progress/save.ts';
import { looksOf } from './looks.ts';

const LIST = new Intl.ListFormat('en');

/** What a run has won, a line of each kind. The rarest comes first: a screen may have room for only some. */
export function newsBetween(before: Save, after: Save, day?: string): string[] {
  const unlocked = (save: Save): string[] =>
    looksOf(save).flatMap(({ title, isLocked }) => (isLocked ? [] : [title]));
  const looks = unlocked(after).slice(unlocked(before).length);
  const [mission, ...others] = MISSIONS.filter((one) => isDone(after, one) && !isDone(before, one));
  const news = [];
  if (looks.length > 0) news.push(`New look${looks.length > 1 ? 's' : ''}: ${LIST.format(looks)}!`);
  if (mission) news.push(others.length > 0 ? `${others.length + 1} missions done!` : `Done: ${mission.text}`);
  if (day && streakOf(after, day) > streakOf(before, day)) news.push(streakNews(streakOf(after, day)));
  return news;
}

const streakNews = (days: number): string =>
  days > 1 ? `${days} days in a row!` : 'Come back tomorrow for a streak!';
