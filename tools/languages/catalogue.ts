import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Language } from '../../src/ui/text/languages.ts';
import type { Messages } from '../compile-messages.ts';

/** A language's messages as they are written, by their file's name. */
export function readCatalogue(language: Language): Record<string, Messages> {
  const folder = `assets/text/${language}`;
  const read = (file: string) => JSON.parse(readFileSync(`${folder}/${file}`, 'utf8')) as Messages;
  return Object.fromEntries(readdirSync(folder).map((file) => [basename(file, '.json'), read(file)]));
}

/** Every month and weekday, as the game's dates have them, and the words of its lists and large numbers. */
function wordsFromIntl(language: Language): string[] {
  const days = Array.from({ length: 24 }, (_, index) => Date.UTC(2026, index >> 1, 10 + (index % 2)));
  const styles = [
    { dateStyle: 'full' },
    { dateStyle: 'medium' },
    { month: 'long' },
    { month: 'short', weekday: 'short' },
  ] as const;
  const compact = new Intl.NumberFormat(language, { notation: 'compact' });
  return [
    ...styles
      .map((style) => new Intl.DateTimeFormat(language, style))
      .flatMap((dates) => days.map((day) => dates.format(day))),
    ...[1e6, 1e9, 1e12].map((value) => compact.format(value)),
    new Intl.ListFormat(language).format(['1', '2', '3']),
  ];
}

/** All that the game can write in a language, but for what players type. */
export const textOf = (language: Language): string =>
  [...Object.values(readCatalogue(language)).flatMap(Object.values<string>), ...wordsFromIntl(language)].join(
    '',
  );
