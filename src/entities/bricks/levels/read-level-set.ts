import { strToU8 } from 'fflate';
import { readLBreakout } from './lbreakout/read-lbreakout.ts';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from './limits.ts';
import { parseJson } from './native/json-document.ts';
import { readNative } from './native/read-native.ts';
import { atLine, type LevelSet, LOST_LETTER } from './reading.ts';

export { MAX_FILE_BYTES, type LevelSet };

/** A bracket, or a comment before it. */
const JSON_OPENING = /^([{[]|\/[/*])/;

/**
 * Reads a native or an LBreakout2 file. A faulty level is left out, with a warning.
 * Throws an Error that a player can be shown if the file is past a limit or no level can be read.
 */
export function readLevelSet(text: string): LevelSet {
  if (text.length > MAX_FILE_BYTES || sizeOnDisk(text) > MAX_FILE_BYTES) throw new Error(FILE_TOO_LARGE);
  const opening = text.trimStart().slice(0, 16);
  if (opening === '') throw new Error('The file is empty.');
  if (opening.includes('\0')) {
    throw new Error(
      atLine(1, 'The file is not UTF-8 text. If it holds levels, unpack it or save it as UTF-8.'),
    );
  }
  const unmarked = text.replace(/^\uFEFF+/, '');
  return JSON_OPENING.test(opening) ? readNative(parseJson(unmarked)) : readLBreakout(unmarked);
}

/** A lost letter takes three bytes here, but stands for as little as one. */
const sizeOnDisk = (text: string): number => strToU8(text.replaceAll(LOST_LETTER, '?')).length;
