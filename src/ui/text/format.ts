/** Made on first use: loading a locale takes tens of milliseconds, which the first frame can do without. */
let days: Intl.DateTimeFormat | undefined;

/** Whole numbers are lettered in every frame, so they go round the slower Intl. */
export const formatNumber = (value: number): string =>
  Number.isSafeInteger(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, ',') : value.toLocaleString('en');

export const formatDay = (epochMs: number): string =>
  (days ??= new Intl.DateTimeFormat('en', { day: 'numeric', month: 'short', year: 'numeric' })).format(
    epochMs,
  );

/** As minutes and seconds: 1:05. */
export function formatSeconds(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export const countOf = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

/** `text` cut to `most` characters, the last of them an ellipsis. */
export function shorten(text: string, most: number): string {
  const characters = Array.from(text.slice(0, 2 * most + 1));
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}
