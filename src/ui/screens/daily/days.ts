// A day as a cell of the calendar.
import { TWIST_ART } from '../../../../assets/art/daily/badges.ts';
import { DAY_SIZE, dayArt, squaresArt } from '../../../../assets/art/daily/stickers.ts';
import { box, type Box } from '../../../engine/render/box.ts';
import { dayNumber } from '../../../engine/sim/calendar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { gradesOf, STAGE_COUNT } from '../../../entities/daily/stages.ts';
import { twistOf, WEEK } from '../../../entities/daily/twists.ts';
import { isFirstTry, resultOn } from '../../../entities/progress/daily-results.ts';
import { dailyBest, isInStreak } from '../../../entities/progress/daily.ts';
import type { Save } from '../../../entities/progress/save.ts';
import { dateFormat, formatDate, formatNumber } from '../../text/format.ts';
import { picture, type Widget } from '../../widgets/menu/menu.ts';
import { t } from './text.ts';
import { medalWords } from './words.ts';

const LEFT = (PAGE_WIDTH - WEEK.length * DAY_SIZE.width) / 2;

export const cellAt = (column: number, y: number): Box =>
  box(LEFT + column * DAY_SIZE.width, y, DAY_SIZE.width, DAY_SIZE.height);

export const weekdayName = (day: string): string =>
  dateFormat({ weekday: 'short', timeZone: 'UTC' }).format(new Date(day));

/** A cell of a week has its weekday and its twist. One of a month has its date and its score. */
export function dayCell(place: Box, save: Save, day: string, today: string, of: 'week' | 'month'): Widget {
  const result = resultOn(save, day);
  const isOld = !result && isInStreak(save, day);
  const score = result?.score ?? (dailyBest(save, day) || dailyBest(save, day, true));
  const showsTwist = !isOld && (result !== undefined || of === 'week' || day === today);
  const art = dayArt({
    caption: of === 'week' ? weekdayName(day) : String(Number(day.slice(-2))),
    isToday: day === today,
    picture: showsTwist ? TWIST_ART[twistOf(day)] : undefined,
    medal: isOld ? 'old' : result?.medal,
    mark: result && isFirstTry(result) ? t('first') : undefined,
    note: of === 'month' && score > 0 ? formatNumber(score) : undefined,
    slant: dayNumber(day),
  });
  if (of === 'week' || !(result ?? isOld)) return picture(place, art);
  const date = formatDate(day, 'medium');
  const spoken = result
    ? t('calendar.day', { date, score, medal: medalWords(result) })
    : t('calendar.old-day', { date, score });
  return picture(place, art, spoken);
}

export const squares = (place: Box, passed: readonly number[]): Widget =>
  picture(place, squaresArt(gradesOf(passed)), t('stages', { passed: passed.length, total: STAGE_COUNT }));
