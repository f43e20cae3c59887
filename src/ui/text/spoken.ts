import type { CompiledMessage } from 'icu-minify/format';
import type { Language } from './languages.ts';

/** Compiled messages, by their file's name and then by id. */
export type Translation = Readonly<Record<string, Readonly<Record<string, CompiledMessage>> | undefined>>;

/** The language of the page's words, numbers and dates. English needs no translation: it comes with the code. */
export const spoken: { language: Language; translation: Translation } = { language: 'en', translation: {} };

/** Gives formatters of one kind for the spoken language. It keeps them, as making one takes far longer than using it. */
export function formatters<Options, Formatter>(Make: new (locale: string, options?: Options) => Formatter) {
  const made = new Map<string, Formatter>();
  return (options?: Options, locale: string = spoken.language): Formatter => {
    const key = options ? locale + JSON.stringify(options) : locale;
    const formatter = made.get(key) ?? new Make(locale, options);
    made.set(key, formatter);
    return formatter;
  };
}
