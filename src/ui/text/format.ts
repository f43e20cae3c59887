import { formatters, spoken } from './spoken.ts';

// Each is made on first use: loading a locale takes tens of milliseconds, which the first frame can't spare.
export const numberFormat = formatters(Intl.NumberFormat);
export const dateFormat = formatters(Intl.DateTimeFormat);
export const pluralRules = formatters(Intl.PluralRules);
const listFormat = formatters(Intl.ListFormat);

/** The start screen has whole numbers, so in English they do without Intl. */
export const formatNumber = (value: number): string =>
  spoken.language === 'en' && Number.isSafeInteger(value)
    ? String(value).replace(/\B(?=(\d{3})+$)/g, ',')
    : numberFormat().format(value);

export const formatTenths = (value: number): string =>
  numberFormat({ minimumFractionDigits: 1, maximumFractionDigits: 1 }).format(value);

export const formatDay = (epochMs: number): string =>
  dateFormat({ day: 'numeric', month: 'short', year: 'numeric' }).format(epochMs);

/** As "a, b and c": the game's English puts no comma before "and". */
export const formatList = (items: readonly string[]): string =>
  listFormat(undefined, spoken.language === 'en' ? 'en-GB' : spoken.language).format(items);

/** Uses of each formatter that a run or its result needs. Made in spare time, they hold up no frame later. */
export const FIRST_USES = [
  () => numberFormat(),
  () => pluralRules(),
  () => formatTenths(0),
  () => formatList([]),
  () => formatDay(0),
];

/** A calendar date, given as YYYY-MM-DD. */
export const formatDate = (day: string, dateStyle: 'full' | 'medium'): string =>
  new Date(day).toLocaleDateString(spoken.language, { dateStyle, timeZone: 'UTC' });

/** As minutes and seconds: 1:05. */
export function formatSeconds(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** `text` cut to `most` characters, the last of them an ellipsis. */
export function shorten(text: string, most: number): string {
  const characters = Array.from(text.slice(0, 2 * most + 1));
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}
