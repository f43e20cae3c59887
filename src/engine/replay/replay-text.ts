// A replay as one word of text, the same in a link, a file and storage. See docs/replays.md.
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import varint from 'varint';
import { finish, type Chore } from '../sim/chore.ts';
import { isNotUtf8 } from '../sim/encoding.ts';
import { unwrap } from '../sim/link-text.ts';
import { OversizedPackError, packing, unpack } from '../sim/packing.ts';
import { Count } from '../sim/stored-format.ts';
import { CommandLog } from './command-log.ts';
import { MAX_REPLAY_HOURS, MAX_REPLAY_TICKS, TICKS_PER_CHECK } from './recording.ts';
import { MAX_NAME_LENGTH, RunSpec, specOf, type Replay } from './replay.ts';
import { problem, Refusal } from '../sim/problem.ts';

const VERSION = 2;
/** Of the text, and of what it expands to. Three hours of steering that changes at every tick fit. */
export const MAX_REPLAY_BYTES = 8_000_000;
const MAX_PLAYERS = 4;

export const REPLAY_TOO_LARGE = problem('replay.too-large', { hours: MAX_REPLAY_HOURS });
const DAMAGED = problem('replay.damaged');
const NEWLINE = 10;

/** What version 2 adds. With no players there is no recording. */
const Extras = v.object({
  ...v.pick(RunSpec, ['start', 'daily', 'isSlow']).entries,
  players: v.optional(v.pipe(Count, v.maxValue(MAX_PLAYERS)), 1),
});

/** Mode, rules, seed, ticks, score, name and extras. */
const Header = v.tuple([
  RunSpec.entries.mode,
  RunSpec.entries.rules,
  RunSpec.entries.seed,
  Count,
  v.pipe(Count, v.safeInteger()),
  v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  v.optional(Extras, {}),
]);

export const writeReplay = (replay: Replay): string => finish(writingReplay(replay));

/** A replay with no extras is written as version 1, which every release opens. */
export function* writingReplay(replay: Replay): Chore<string> {
  const { score, name, recording } = replay;
  const { mode, rules, seed, ...rest } = specOf(replay);
  const players = recording?.logs.length ?? 0;
  const extras = players === 1 ? rest : { ...rest, players };
  const hasExtras = Object.keys(extras).length > 0;
  const header = [mode, rules, seed, recording?.ticks ?? 0, score, name.slice(0, MAX_NAME_LENGTH)];
  // Not spread into a literal: V8 would be some twenty times slower to make a typed array of that.
  const bytes: number[] = [];
  for (const byte of strToU8(`${JSON.stringify(hasExtras ? [...header, extras] : header)}\n`))
    bytes.push(byte);
  const write = (number: number): void => void varint.encode(number, bytes, bytes.length);
  if (recording) {
    for (const log of recording.logs) yield* log.encode(write);
    [...recording.checks, recording.finalCheck].forEach(write);
  }
  return `replay=${hasExtras ? VERSION : 1}.${yield* packing(Uint8Array.from(bytes))}`;
}

/** Whether `text` is meant as a replay. Its first few hundred characters are enough. */
export const looksLikeReplay = (text: string): boolean => /(^|#)replay=/.test(unwrap(text));

/** Reads a file's text, or a link with any words around it. Throws a Refusal. */
export function readReplay(text: string): Replay {
  if (text.length > MAX_REPLAY_BYTES) throw new Refusal(REPLAY_TOO_LARGE);
  if (isNotUtf8(text)) throw new Refusal(problem('replay.not-utf8'));
  const [found, version, packed = ''] = /replay=(\d{1,9})\.(.*)/.exec(unwrap(text)) ?? [];
  if (!found && !looksLikeReplay(text)) throw new Refusal(problem('replay.not-one'));
  if (Number(version) > VERSION) throw new Refusal(problem('replay.newer'));
  if (!Number(version)) throw new Refusal(DAMAGED);
  try {
    return decode(unpack(packed, MAX_REPLAY_BYTES));
  } catch (cause) {
    throw new Refusal(cause instanceof OversizedPackError ? REPLAY_TOO_LARGE : DAMAGED, { cause });
  }
}

function decode(bytes: Uint8Array): Replay {
  let at = bytes.indexOf(NEWLINE) + 1;
  const [mode, rules, seed, ticks, score, name, { players, ...rest }] = v.parse(
    Header,
    JSON.parse(strFromU8(bytes.subarray(0, at))),
  );
  if (ticks > MAX_REPLAY_TICKS) throw new OversizedPackError();
  const claim = { mode, rules, seed, ...rest, name, score };
  if (players === 0) return claim;

  const next = (): number => {
    const number = varint.decode(bytes, at);
    at += varint.decode.bytes ?? 0;
    return number;
  };
  const logs = Array.from({ length: players }, () => CommandLog.fromNumbers(next, ticks));
  const checks = Array.from({ length: Math.floor(ticks / TICKS_PER_CHECK) }, next);
  return { ...claim, recording: { ticks, logs, checks, finalCheck: next() } };
}
