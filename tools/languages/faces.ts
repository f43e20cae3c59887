import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';
import type { CutFace } from '../../src/ui/text/language-pack.ts';
import type { Language } from '../../src/ui/text/languages.ts';

export interface Face {
  /** Its package, in `@fontsource`. */
  readonly family: string;
  readonly subset: string;
  /** The share of their size at which its letters look as large as Patrick Hand's. */
  readonly percent: number;
}

/** The page's own face, which every player has. */
export const LATIN: Face = { family: 'patrick-hand', subset: 'latin', percent: 100 };

const MORE_LATIN: Face = { ...LATIN, subset: 'latin-ext' };

/** For the letters that `LATIN` lacks. */
export const FACES: Readonly<Partial<Record<Language, Face>>> = {
  pl: MORE_LATIN,
  tr: MORE_LATIN,
  ru: { family: 'pangolin', subset: 'cyrillic', percent: 88 },
  ja: { family: 'yusei-magic', subset: 'japanese', percent: 80 },
  ko: { family: 'poor-story', subset: 'korean', percent: 100 },
  'zh-Hans': { family: 'zcool-kuaile', subset: 'chinese-simplified', percent: 84 },
};

/** Those of `LATIN`, as src/ui/shell/page.css gives them. */
const LATIN_LETTERS = /[ -\xffıŒœ\u2000-\u2215]/g;

/** As WOFF, which unpacks much faster than WOFF2. */
export const readFace = ({ family, subset }: Face): Buffer =>
  readFileSync(
    createRequire(import.meta.url).resolve(`@fontsource/${family}/files/${family}-${subset}-400-normal.woff`),
  );

/** The letters of `text` that are left to a language's own face. */
export const lettersBeyondLatin = (text: string): string[] =>
  [...new Set(text.replace(LATIN_LETTERS, '').replaceAll('\n', ''))].sort();

/** The face that `text` needs in `language`, if any, with no other letters. */
export async function cutFaces(language: Language, text: string): Promise<CutFace[]> {
  const [face, letters] = [FACES[language], lettersBeyondLatin(text)];
  if (!face || letters.length === 0) return [];
  const font = await subsetFont(readFace(face), letters.join(''), {
    targetFormat: 'woff2',
    noLayoutClosure: true,
  });
  const unicodeRange = letters.map((letter) => `U+${letter.codePointAt(0)?.toString(16)}`).join();
  return [{ unicodeRange, sizeAdjust: `${face.percent}%`, woff2: font.toString('base64') }];
}
