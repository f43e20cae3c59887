import { strToU8 } from 'fflate';
import { isNotUtf8 } from '../../../engine/sim/encoding.ts';
import { inEnglish, Refusal } from '../../../engine/sim/problem.ts';
import { readLBreakout } from './lbreakout/read-lbreakout.ts';
import { splitSections } from './lbreakout/sections.ts';
import { findLevelLink, levelFromLink } from './level-link.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { parseJson } from './native/json-document.ts';
import { readNative } from './native/read-native.ts';
import { FILE_TOO_LARGE, problem } from './problem.ts';
import { atLine, type LevelSet, LOST_LETTER } from './reading.ts';

export { MAX_FILE_BYTES, type LevelSet };

/** A bracket, or a comment before it. */
const JSON_OPENING = /^([{[]|\/[/*])/;

/**
 * Reads a native file, an LBreakout2 file or a saved link. A faulty level is left out, with a warning.
 * Throws a Refusal if the file is past a limit or no level can be read.
 */
export function readLevels(text: string): LevelSet {
  if (text.length > MAX_FILE_BYTES || sizeOnDisk(text) > MAX_FILE_BYTES) throw new Refusal(FILE_TOO_LARGE);
  const opening = text.trimStart().slice(0, 16);
  if (opening === '') throw new Refusal(problem('file.empty'));
  if (isNotUtf8(text)) {
    throw new Refusal(atLine(1, problem('file.not-utf8')));
  }
  const unmarked = text.replace(/^\uFEFF+/, '');
  if (JSON_OPENING.test(opening)) return readNative(parseJson(unmarked));
  const link = findLevelLink(unmarked);
  const isLink = link !== undefined && splitSections(unmarked).sections.length === 0;
  return isLink ? { levels: [levelFromLink(link)], warnings: [] } : readLBreakout(unmarked);
}

/** `readLevels` with its warnings in English, as `inkhop/headless` exports it. */
export function readLevelSet(text: string): LevelSet<string> {
  const set = readLevels(text);
  return { ...set, warnings: set.warnings.map(inEnglish) };
}

/** U+FFFD takes three bytes in UTF-8, but may have replaced a single byte of the file. */
const sizeOnDisk = (text: string): number => strToU8(text.replaceAll(LOST_LETTER, '?')).length;
