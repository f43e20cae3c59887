import { strFromU8, strToU8 } from 'fflate';
import { unwrap } from '../../../engine/sim/link-text.ts';
import { OversizedPackError, pack, unpack } from '../../../engine/sim/packing.ts';
import { Refusal } from '../../../engine/sim/problem.ts';
import { NewerVersionError } from '../../../engine/sim/stored-format.ts';
import { versionOf, type Level } from './level.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { parseJson } from './native/json-document.ts';
import { levelToJson } from './native/level-to-json.ts';
import { readNative } from './native/read-native.ts';
import { problem } from './problem.ts';

/** What follows `#level=` in an address. */
export const levelToLink = (level: Level): string =>
  pack(strToU8(JSON.stringify({ version: versionOf(level), ...levelToJson(level) })));

/** What follows `#level=` in a message that holds a level's link. */
export const findLevelLink = (message: string): string | undefined =>
  /#level=(.*)/.exec(unwrap(message))?.[1];

/** Throws a Refusal. */
export function levelFromLink(text: string): Level {
  const json = unpackLink(text);
  try {
    const [level, ...others] = readNative(parseJson(json)).levels;
    if (!level || others.length > 0) throw new Refusal(problem('link.set'));
    return level;
  } catch (cause) {
    if (!(cause instanceof Refusal) || cause instanceof NewerVersionError) throw cause;
    throw new Refusal(problem('link.no-level', { cause: cause.problem }), { cause });
  }
}

function unpackLink(text: string): string {
  try {
    return strFromU8(unpack(text, MAX_FILE_BYTES));
  } catch (cause) {
    throw new Refusal(problem(cause instanceof OversizedPackError ? 'link.too-large' : 'link.damaged'), {
      cause,
    });
  }
}
