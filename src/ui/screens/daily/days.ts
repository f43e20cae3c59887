// A day as a cell of the calendar.
import { TWIST_ART } from '../../../../assets/art/daily/badges.ts';
import { DAY_SIZE, dayArt, squaresArt } from '../../../../assets/art/daily/stickers.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import { dayNumber } from '../../../engine/sim/calendar.ts';
import { gradesOf, STAGE_COUNT } from '../../../entities/daily/stages.ts';
import { twistOf } from '../../../entities/daily/twists.ts';
import { isFirstTry, resultOn } from '../../../entities/progress/daily-results.ts';
import { dailyBest, isInStreak } from '../../../entities/progress/daily.ts';
import type { Save } from '../../../entities/progress/save.ts';
import { dateFormat, formatDate, formatNumber } from '../../text/format.ts';
import { painted, type Block } from '../../widgets/layout/blocks.ts';
import { ANY_LENGTH, span } from '../../widgets/layout/span.ts';
import { t } from './text.ts';
import { medalWords } from './words.ts';

export const weekdayName = (day: string): string =>
  dateFormat({ weekday: 'short', timeZone: 'UTC' }).format(new Date(day));

/** A cell of a week has its weekday and its twist. One of a month has its date and its score. */
export function dayCell(save: Save, day: string, today: string, of: 'week' | 'month'): Block {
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
  if (of === 'week' || !(result ?? isOld)) return cellOf(art);
  const date = formatDate(day, 'medium');
  const spoken = result
    ? t('calendar.day', { date, score, medal: medalWords(result) })
    : t('calendar.old-day', { date, score });
  return cellOf(art, spoken);
}

const cellOf = (art: Drawing, spoken?: string): Block =>
  painted(() => art, ANY_LENGTH, span(DAY_SIZE.height * 0.8, DAY_SIZE.height), spoken);

export const squares = (passed: readonly number[], height: number): Block =>
  painted(
    () => squaresArt(gradesOf(passed)),
    span(height * 3, height * STAGE_COUNT, height * STAGE_COUNT, true),
    span(height * 0.8, height),
    t('stages', { passed: passed.length, total: STAGE_COUNT }),
  );
