/** Each is a folder of `assets/text`, and a locale for numbers, dates and plurals. */
export const LANGUAGES = [
  'en',
  'es',
  'pt-BR',
  'fr',
  'de',
  'it',
  'pl',
  'tr',
  'ru',
  'ja',
  'ko',
  'zh-Hans',
] as const;

export type Language = (typeof LANGUAGES)[number];

const withoutRegion = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];

/** The first of the `wanted` language tags that the game speaks, in whatever region. */
export const bestLanguage = (wanted: readonly string[]): Language =>
  wanted.flatMap((tag) => LANGUAGES.filter((own) => withoutRegion(own) === withoutRegion(tag)))[0] ?? 'en';

/** The file that tools/languages/ builds. */
export const packUrl = (name: Language | 'names'): string =>
  `languages/${name}.json?${import.meta.env.LANGUAGES_VERSION as string}`;
