// Bad input for each reader, grown from the fixtures.
import { readFileSync } from 'node:fs';
import varint from 'varint';
import { MAX_REPLAY_TICKS, TICKS_PER_CHECK } from '../../src/engine/replay/recording.ts';
import { TRACKS } from '../../src/engine/replay/tracks.ts';
import { pack, unpack } from '../../src/engine/sim/packing.ts';
import type { Random } from '../../src/engine/sim/random.ts';
import { mutateBytes, mutateJson, mutateText, pick } from './mutate.ts';

const read = (path: string): string => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const packText = (text: string): string => pack(Buffer.from(text));

const SAMPLES = JSON.parse(read('test/fixtures/levels-v1.json')) as { levels: object[] };
const MOVING_SAMPLES = JSON.parse(read('test/fixtures/levels-v2.json')) as { levels: object[] };
const CAMPAIGN = JSON.parse(read('assets/levels/campaign.json')) as { levels: object[] };
const BACKUP = JSON.parse(read('test/fixtures/backup-v1.json')) as { stores: Record<string, unknown> };
const BACKUPS = [BACKUP, JSON.parse(read('test/fixtures/backup-run-v2.json')) as typeof BACKUP];
const CHUNKED = JSON.parse(read('test/fixtures/replays/unfinished-v2.json')) as Record<string, string>;
/** A backup holds its run in one piece, so the form with chunks is added. */
const STORES = [
  ...BACKUPS.map(({ stores }) => stores),
  { run: JSON.parse(CHUNKED['inkhop.run'] ?? '') as unknown },
  { online: JSON.parse(read('test/fixtures/online-v1.json')) as unknown },
];
const REPLAYS = [
  ...['classic', 'arcade'].map((name) => `${name}-v1`),
  ...['bricks', 'breakthrough', 'duel', 'slow-daily', 'challenge'].map((name) => `${name}-v2`),
].map((name) => read(`test/fixtures/replays/${name}.inkhop`).trim());
const block = (row: string): string => `${row}\n`.repeat(6) + `${'.'.repeat(14)}\n`.repeat(12);
const LBREAKOUT = `Version: 1.0\nLevel:\nInkhop\nSample\nBricks:\n${block('ab.c#@*!dxyz.E')}Bonus:\n${block('+..l-sfb.0123j')}`;
const REPLAY_PREFIX = /^replay=\d\./;

let bomb: string | undefined;
/** 16 MB, which is past every limit, in 22 kB. */
const packedBomb = (): string => (bomb ??= pack(new Uint8Array(16_000_000)));

/** Mostly with its structure whole, so that it gets past the parser. */
function badJson(random: Random, json: unknown, inner?: (text: string) => string): string {
  const text = mutateJson(random, json, inner);
  if (random.chance(0.15)) return mutateText(random, text);
  const isShallow = text.length < 10_000;
  return isShallow && random.chance(0.2) ? badJson(random, JSON.parse(text), inner) : text;
}

function someLevel(random: Random): { version: number; level: object } {
  if (random.chance(0.4)) return { version: 2, level: MOVING_SAMPLES.levels[0] ?? {} };
  return { version: 1, level: pick(random, pick(random, [SAMPLES, CAMPAIGN]).levels) };
}

export function badLevelFile(random: Random): string {
  if (random.chance(0.3)) return mutateText(random, LBREAKOUT);
  const { version, level } = someLevel(random);
  return badJson(random, { version, levels: [level] });
}

export function badLevelLink(random: Random): string {
  const { version, level } = someLevel(random);
  const text = random.chance(0.02) ? packedBomb() : packText(badJson(random, { version, ...level }));
  return random.chance(0.1) ? mutateText(random, text) : text;
}

export function badReplay(random: Random): string {
  const sample = pick(random, REPLAYS);
  if (random.chance(0.1)) return mutateText(random, sample);
  const [prefix = ''] = REPLAY_PREFIX.exec(sample) ?? [];
  if (random.chance(0.02)) return prefix + packedBomb();
  const bytes = Buffer.from(unpack(sample.slice(prefix.length), 1e6));
  const split = bytes.indexOf('\n');
  const header = JSON.parse(bytes.toString('utf8', 0, split)) as unknown[];
  const payload = pick(random, [
    () => mutateBytes(random, bytes),
    () => Buffer.concat([Buffer.from(mutateJson(random, header)), bytes.subarray(split)]),
    () => inventedReplay(random, header),
  ])();
  return prefix + pack(payload);
}

/** Well formed, with commands that no device gives. */
function inventedReplay(random: Random, header: unknown[]): Uint8Array {
  const ticks = random.chance(0.02) ? MAX_REPLAY_TICKS : pick(random, [0, 1, 300, 1000]);
  const symbols = [0, 1, 2, 3, 200, 1e4, 2 ** 31, 2 ** 48];
  const runs = TRACKS.flatMap(() => (random.chance(0.5) ? [0] : [1, pick(random, symbols), ticks]));
  const checks = new Array<number>(Math.floor(ticks / TICKS_PER_CHECK) + 1).fill(0);
  const numbers = [...runs, ...checks].flatMap((number) => varint.encode(number));
  return Buffer.concat([Buffer.from(`${JSON.stringify(header.with(3, ticks))}\n`), Buffer.from(numbers)]);
}

/** Stores hold replays, level files and packed level files as strings. */
const badString = (random: Random) => (text: string) => {
  if (REPLAY_PREFIX.test(text)) return badReplay(random);
  if (text.startsWith('{')) return badLevelFile(random);
  if (!/^[\w-]{40,}$/.test(text)) return mutateText(random, text);
  return random.chance(0.1) ? packedBomb() : packText(badLevelFile(random));
};

export function badStore(random: Random, name: string): string {
  const samples = STORES.flatMap((stores: Record<string, unknown>) => stores[name] ?? []);
  return badJson(random, pick(random, samples), badString(random));
}

export const badBackup = (random: Random): string =>
  badJson(random, pick(random, BACKUPS), badString(random));

export const SOUND_BACKUP = JSON.stringify(BACKUP);
