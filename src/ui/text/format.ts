/** The language of the page's words, numbers and dates. */
export const LOCALE = 'en';

/** Each is made on first use: loading a locale takes tens of milliseconds, which the first frame can't spare. */
let days: Intl.DateTimeFormat | undefined;
let lists: Intl.ListFormat | undefined;

/** Whole numbers are drawn in every frame, so they skip the slower Intl. */
export const formatNumber = (value: number): string =>
  Number.isSafeInteger(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, ',') : value.toLocaleString(LOCALE);

export const formatTenths = (value: number): string =>
  value.toLocaleString(LOCALE, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export const formatDay = (epochMs: number): string =>
  (days ??= new Intl.DateTimeFormat(LOCALE, { day: 'numeric', month: 'short', year: 'numeric' })).format(
    epochMs,
  );

/** The game's English puts no comma before "and". */
const LIST_LOCALES: Readonly<Record<string, string>> = { en: 'en-GB' };

/** As "a, b and c". */
export const formatList = (items: readonly string[]): string =>
  (lists ??= new Intl.ListFormat(LIST_LOCALES[LOCALE] ?? LOCALE)).format(items);

/** A calendar date, given as YYYY-MM-DD. */
export const formatDate = (day: string, dateStyle: 'full' | 'medium'): string =>
  new Date(day).toLocaleDateString(LOCALE, { dateStyle, timeZone: 'UTC' });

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
