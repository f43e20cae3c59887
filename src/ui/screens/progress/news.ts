import { streakOf } from '../../../entities/progress/daily.ts';
import { MISSIONS } from '../../../entities/progress/mission-table.ts';
import { isDone } from '../../../entities/progress/missions.ts';
import type { Save } from '../../../entities/progress/save.ts';
import { formatList } from '../../text/format.ts';
import { t } from '../../text/missions.ts';
import { looksOf } from './looks.ts';

/** What a run has won, a line of each kind. The rarest comes first: a screen may have room for only some. */
export function newsBetween(before: Save, after: Save, day?: string): string[] {
  const unlocked = (save: Save): string[] =>
    looksOf(save).flatMap(({ title, isLocked }) => (isLocked ? [] : [title]));
  const looks = unlocked(after).slice(unlocked(before).length);
  const [mission, ...others] = MISSIONS.filter((one) => isDone(after, one) && !isDone(before, one));
  const news = [];
  if (looks.length > 0) news.push(t('news.looks', { count: looks.length, looks: formatList(looks) }));
  if (mission)
    news.push(
      others.length > 0
        ? t('news.missions', { count: others.length + 1 })
        : t('news.mission', { mission: t(`goal.${mission.id}`) }),
    );
  if (day && streakOf(after, day) > streakOf(before, day)) news.push(streakNews(streakOf(after, day)));
  return news;
}

const streakNews = (days: number): string =>
  days > 1 ? t('news.streak', { count: days }) : t('news.first-day');
