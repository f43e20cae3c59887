// A replay as one word of text, the same in a link, a file and storage. See docs/replays.md.
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import varint from 'varint';
import { OversizedPackError, pack, unpack } from '../sim/packing.ts';
import { problem, Refusal } from '../sim/problem.ts';
import { MAX_SEED } from '../sim/random.ts';
import { CommandLog } from './command-log.ts';
import { MAX_REPLAY_HOURS, MAX_REPLAY_TICKS, TICKS_PER_CHECK, type Replay } from './replay.ts';

const VERSION = 1;
/** Of the text, and of what it expands to. Three hours of steering that changes at every tick fit. */
export const MAX_REPLAY_BYTES = 8_000_000;
export const MAX_NAME_LENGTH = 20;
export const REPLAY_TOO_LARGE = problem('replay.too-large', { hours: MAX_REPLAY_HOURS });
const DAMAGED = problem('replay.damaged');
const NEWLINE = 10;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Mode, rules, seed, ticks, score and name. */
const Header = v.tuple([
  v.pipe(v.string(), v.regex(/^[a-z-]{1,30}$/)),
  Count,
  v.pipe(Count, v.maxValue(MAX_SEED)),
  Count,
  Count,
  v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
]);

export function writeReplay({ mode, rules, seed, score, name, log, checks, finalCheck }: Replay): string {
  const header = JSON.stringify([mode, rules, seed, log.length, score, name.slice(0, MAX_NAME_LENGTH)]);
  const bytes = [...strToU8(header), NEWLINE];
  for (const number of log.toNumbers().concat(checks, finalCheck)) varint.encode(number, bytes, bytes.length);
  return `replay=${VERSION}.${pack(Uint8Array.from(bytes))}`;
}

/** Whether `text` is meant as a replay. Its first few hundred characters are enough. */
export const looksLikeReplay = (text: string): boolean => /(^\s*|#)replay=/.test(text);

/** Reads a file's text or a whole link. Throws a Refusal. */
export function readReplay(text: string): Replay {
  if (text.length > MAX_REPLAY_BYTES) throw new Refusal(REPLAY_TOO_LARGE);
  if (!looksLikeReplay(text)) throw new Refusal(problem('replay.not-one'));
  // Mail and editors wrap long lines.
  const [, version, packed = ''] = /replay=(\d{1,9})\.([\w-]*)/.exec(text.replace(/\s+/g, '')) ?? [];
  if (Number(version) > VERSION) throw new Refusal(problem('replay.newer'));
  if (Number(version) !== VERSION) throw new Refusal(DAMAGED);
  try {
    return decode(unpack(packed, MAX_REPLAY_BYTES));
  } catch (cause) {
    throw new Refusal(cause instanceof OversizedPackError ? REPLAY_TOO_LARGE : DAMAGED, { cause });
  }
}

function decode(bytes: Uint8Array): Replay {
  let at = bytes.subarray(0, 500).indexOf(NEWLINE) + 1;
  const [mode, rules, seed, ticks, score, name] = v.parse(
    Header,
    JSON.parse(strFromU8(bytes.subarray(0, at))),
  );
  if (ticks > MAX_REPLAY_TICKS) throw new OversizedPackError();
  const next = (): number => {
    const number = varint.decode(bytes, at);
    at += varint.decode.bytes ?? 0;
    return number;
  };
  const log = CommandLog.fromNumbers(next, ticks);
  const checks = Array.from({ length: Math.floor(ticks / TICKS_PER_CHECK) }, next);
  return { mode, rules, seed, name, score, log, checks, finalCheck: next() };
}
