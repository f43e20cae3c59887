// Dates as 'YYYY-MM-DD', from year 1 to 9999. Pure code has no Date.
const DAY_MS = 86_400_000;
const MEAN_YEAR_DAYS = 365.2425;
const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];

const leapDaysThrough = (year: number): number =>
  Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);

/** In days since 1970. Months count from 1. */
function startOfMonth(year: number, month: number): number {
  const leapDays = leapDaysThrough(month > 2 ? year : year - 1) - leapDaysThrough(1969);
  return (year - 1970) * 365 + leapDays + (DAYS_BEFORE_MONTH[month - 1] ?? NaN);
}

/** The days from 1970-01-01 to `day`. */
export function dayNumber(day: string): number {
  const [year = NaN, month = NaN, date = NaN] = day.split('-').map(Number);
  return startOfMonth(year, month) + date - 1;
}

/** The date in UTC. */
export const dayOf = (epochMs: number): string => dateOf(Math.floor(epochMs / DAY_MS));

/** Undoes `dayNumber`. */
export function dateOf(days: number): string {
  let year = 1971 + Math.floor(days / MEAN_YEAR_DAYS);
  while (startOfMonth(year, 1) > days) year--;
  let month = 12;
  while (startOfMonth(year, month) > days) month--;
  const padded = (value: number, width: number): string => String(value).padStart(width, '0');
  return `${padded(year, 4)}-${padded(month, 2)}-${padded(days - startOfMonth(year, month) + 1, 2)}`;
}
