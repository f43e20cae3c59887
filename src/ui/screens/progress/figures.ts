import { dateFormat, formatNumber, numberFormat } from '../../text/format.ts';
import { t } from './text.ts';

const COMPACT = { notation: 'compact', maximumSignificantDigits: 3 } as const;
const DAY = { day: 'numeric', month: 'short' } as const;
const MONTH = { month: 'short', year: 'numeric' } as const;

/** Dec 25 in this year, and Dec 2026 in any other. */
export const formatShortDay = (epochMs: number): string =>
  dateFormat(new Date(epochMs).getFullYear() === new Date().getFullYear() ? DAY : MONTH).format(epochMs);

/** At most seven characters: 999,999, then 1.25M. */
export const formatFigure = (value: number): string =>
  value < 1e6 ? formatNumber(value) : numberFormat(COMPACT).format(value);

export function formatDuration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 100) return t('time.hours', { hours: formatFigure(hours) });
  if (hours > 0) return t('time.hours-minutes', { hours, minutes: minutes % 60 });
  return minutes > 0 ? t('time.minutes', { minutes }) : t('time.seconds', { seconds });
}
