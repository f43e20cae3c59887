import format, { type CompiledMessage } from 'icu-minify/format';
import { dateFormat, numberFormat, pluralRules } from './format.ts';
import { spoken } from './spoken.ts';

export type Values = Readonly<Record<string, string | number>>;

const FORMAT_OPTIONS: Parameters<typeof format>[3] = {
  formatters: {
    getDateTimeFormat: (_, options) => dateFormat(options),
    getNumberFormat: (_, options) => numberFormat(options),
    getPluralRules: (_, options) => pluralRules(options),
  },
};

/** The `t` of one file of `assets/text/en`. The build has compiled its messages, and added its name as `$file`. */
export function translator<Id extends string>(english: Readonly<Record<Id, CompiledMessage>>) {
  const { $file = '' } = english as { $file?: string };
  return (id: Id, values?: Values): string =>
    format(spoken.translation[$file]?.[id] ?? english[id], spoken.language, values, FORMAT_OPTIONS) as string;
}
