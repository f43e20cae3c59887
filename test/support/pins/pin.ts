// The stored form of a pin. It shares no code with replays, so that their format is free to change.
import { readdirSync, readFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import type { Command, Mode } from '../../../src/headless.ts';

export interface PinStart {
  readonly mode: Mode;
  readonly rules: number;
  readonly seed: number;
  /** For Bricks: a level in the native format. Without one, the campaign is played. */
  readonly level?: object;
  /** For Breakthrough: the wall to begin at, with a perk for each wall before it. */
  readonly wall?: number;
  /** For Arcade and Breakthrough: a Daily's twist. */
  readonly twist?: string;
  /** Pins the course up to this height, in place of a run. */
  readonly courseHeight?: number;
}

export interface Pin extends PinStart {
  readonly name: string;
  /** From `packCommands`. */
  readonly commands?: string;
  /** From `hashesOf`, with spaces between them. */
  readonly hashes: string;
}

/** For each tick, one command a player. */
export type Script = readonly (readonly Command[])[];

export const PINS_FOLDER = 'test/fixtures/pins';

export const readPins = (): Pin[] =>
  readdirSync(PINS_FOLDER).flatMap(
    (file) => JSON.parse(readFileSync(`${PINS_FOLDER}/${file}`, 'utf8')) as Pin[],
  );

export const packCommands = (script: Script): string =>
  brotliCompressSync(JSON.stringify(script)).toString('base64');

export const unpackCommands = ({ commands }: Pin): Script =>
  commands ? (JSON.parse(brotliDecompressSync(Buffer.from(commands, 'base64')).toString()) as Script) : [];
