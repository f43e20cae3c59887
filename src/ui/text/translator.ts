import format, { type CompiledMessage } from 'icu-minify/format';
import { LOCALE } from './format.ts';

export type Values = Readonly<Record<string, string | number>>;

/** Making one takes far longer than using it. */
function cached<Options, Formatter>(Make: new (locale: string, options?: Options) => Formatter) {
  const made = new Map<string, Formatter>();
  return (_locale: unknown, options?: Options): Formatter => {
    const key = options ? JSON.stringify(options) : '';
    const formatter = made.get(key) ?? new Make(LOCALE, options);
    made.set(key, formatter);
    return formatter;
  };
}

const FORMAT_OPTIONS = {
  formatters: {
    getDateTimeFormat: cached(Intl.DateTimeFormat),
    getNumberFormat: cached(Intl.NumberFormat),
    getPluralRules: cached(Intl.PluralRules),
  },
};

/** The `t` of one file of `assets/text`, whose messages the build has compiled. */
export const translator =
  <Id extends string>(messages: Readonly<Record<Id, CompiledMessage>>) =>
  (id: Id, values?: Values): string =>
    format(messages[id], LOCALE, values, FORMAT_OPTIONS) as string;
