import { readdirSync, readFileSync } from 'node:fs';
import { create } from 'fontkit';
import { afterEach, describe, expect, it } from 'vitest';
import { LANGUAGE_FORMAT } from '../../../src/entities/progress/language.ts';
import { problem } from '../../../src/engine/sim/problem.ts';
import { t } from '../../../src/ui/text/common.ts';
import { wordProblem } from '../../../src/ui/text/explain.ts';
import { formatDate, formatList, formatNumber } from '../../../src/ui/text/format.ts';
import { LANGUAGE_NAMES } from '../../../src/ui/text/language-names.ts';
import { bestLanguage, LANGUAGES } from '../../../src/ui/text/languages.ts';
import { spoken } from '../../../src/ui/text/spoken.ts';
import { compileAll } from '../../../tools/compile-messages.ts';
import { readCatalogue, textOf } from '../../../tools/languages/catalogue.ts';
import { FACES, LATIN, lettersBeyondLatin, readFace } from '../../../tools/languages/faces.ts';

/** A compiled argument is `[name, type?, branches or style?]`. */
const [SELECT, PLURAL, ORDINAL] = [1, 2, 3];
const ENGLISH = readCatalogue('en');

const argumentsOf = (compiled) =>
  (Array.isArray(compiled) ? compiled : []).filter(Array.isArray).flatMap(([name, type, rest]) => {
    const branches = type <= ORDINAL ? rest : {};
    return [{ name, type, keys: Object.keys(branches) }, ...Object.values(branches).flatMap(argumentsOf)];
  });

/** One line for each thing that `describeOne` finds in an argument of a message. */
const linesOf = (catalogue, describeOne) =>
  Object.entries(catalogue).flatMap(([file, messages]) =>
    Object.entries(compileAll(messages)).flatMap(([id, compiled]) =>
      [...new Set(argumentsOf(compiled).flatMap(describeOne))].map((found) => `${file} ${id}: ${found}`),
    ),
  );

const idsOf = (catalogue) =>
  Object.entries(catalogue).flatMap(([file, messages]) => Object.keys(messages).map((id) => `${file} ${id}`));

it('has a folder for each language, and no other', () => {
  expect(readdirSync('assets/text').sort()).toEqual([...LANGUAGES].sort());
});

describe.each(LANGUAGES)('%s', (language) => {
  const catalogue = readCatalogue(language);
  const unlikeEnglish = (list) => {
    const [own, english] = [new Set(list(catalogue)), new Set(list(ENGLISH))];
    return {
      missing: [...english].filter((one) => !own.has(one)),
      extra: [...own].filter((one) => !english.has(one)),
    };
  };

  if (language !== 'en') {
    it('has the messages of English', () => {
      expect(unlikeEnglish(idsOf)).toEqual({ missing: [], extra: [] });
    });

    it('has its placeholders and choices', () => {
      const needs = ({ name, type, keys }) => [
        name,
        ...(type === SELECT ? keys.map((key) => `${name} ${key}`) : []),
      ];
      expect(unlikeEnglish((messages) => linesOf(messages, needs))).toEqual({ missing: [], extra: [] });
    });
  }

  it('has every plural form that a count below a million takes', () => {
    const formsOf = (type) => {
      const rules = new Intl.PluralRules(language, { type });
      return [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
    };
    const forms = { [PLURAL]: formsOf('cardinal'), [ORDINAL]: formsOf('ordinal') };
    // A plural that only sets a number apart, as `=0`, has words that no count changes.
    const setsApart = (keys) => keys.length > 1 && keys.every((key) => /^(=|other)/.test(key));
    const lacking = ({ type, keys }) =>
      setsApart(keys) ? [] : (forms[type] ?? []).filter((form) => !keys.includes(form));
    expect(linesOf(catalogue, lacking)).toEqual([]);
  });

  it('has no letter that its faces lack', () => {
    const text = (textOf(language) + LANGUAGE_NAMES[language]).replace(/[\s\p{Emoji_Presentation}]/gu, '');
    const [latin, own] = [LATIN, FACES[language]].map(
      (face) => new Set(face && create(readFace(face)).characterSet),
    );
    const beyond = new Set(lettersBeyondLatin(text));
    const isLacking = (letter) => !(beyond.has(letter) ? own : latin).has(letter.codePointAt(0));
    expect([...new Set(text)].filter(isLacking)).toEqual([]);
  });
});

it.each([
  [['pt-PT'], 'pt-BR'],
  [['es-MX', 'en'], 'es'],
  [['zh-CN'], 'zh-Hans'],
  [['nl', 'DE-ch', 'en'], 'de'],
  [['en-GB', 'fr'], 'en'],
  [['', 'fil', 'kok'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (wanted, language) => {
  expect(bestLanguage(wanted)).toBe(language);
});

it('reads version 1 of the stored choice, and refuses a newer one', () => {
  const stored = JSON.parse(readFileSync('test/fixtures/language-v1.json', 'utf8'));
  expect(LANGUAGE_FORMAT.read(stored).language).toBe('ja');
  expect(() => LANGUAGE_FORMAT.read({ version: 2 })).toThrow('newer');
});

describe('the spoken language', () => {
  const speak = (language, translation = {}) => Object.assign(spoken, { language, translation });
  afterEach(() => speak('en'));

  it('gives numbers, dates and lists its own form', () => {
    const shown = () => [formatNumber(12345), formatDate('2026-12-25', 'full'), formatList(['a', 'b', 'c'])];
    expect(shown()).toEqual(['12,345', 'Friday, December 25, 2026', 'a, b and c']);
    speak('de');
    expect(shown()).toEqual(['12.345', 'Freitag, 25. Dezember 2026', 'a, b und c']);
  });

  it('words messages and problems, with English for any that an older pack lacks', () => {
    speak('ru', {
      common: compileAll({ 'message.more': '{count, plural, one {# файл} few {# файла} other {# файлов}}' }),
      problems: compileAll({ 'format.newer': 'версия {version}' }),
    });
    expect([21, 22, 25].map((count) => t('message.more', { count }))).toEqual([
      '21 файл',
      '22 файла',
      '25 файлов',
    ]);
    expect(wordProblem(problem('format.newer', { version: 9 }))).toBe('версия 9');
    expect(t('back')).toBe('Back');
  });
});
