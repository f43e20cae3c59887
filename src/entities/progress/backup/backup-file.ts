// Every store as one JSON file. See docs/formats.md.
import * as v from 'valibot';
import { EpochMs, NewerVersionError } from '../../../engine/sim/stored-format.ts';
import { dayOf } from '../calendar.ts';
import { PART_NAMES, PARTS, type PartName, type Profile } from './profile.ts';

const VERSION = 1;
const MARK = 'inkhop-backup';
/** Several times what browsers let a site store. */
export const MAX_BACKUP_BYTES = 32 * 1024 * 1024;
export const BACKUP_TOO_LARGE = 'The file is larger than the limit of 32 MB for a backup.';
const NOT_A_BACKUP = 'This is not an Inkhop backup. Export makes one, under Settings and then Saves.';
const DAMAGED = 'The backup is cut off or damaged. Copy or export it again.';
const NEWER = 'The backup is from a newer Inkhop. Update the game to open it.';

export interface Backup {
  readonly exportedAt: number;
  /** A store that could not be read may be missing. */
  readonly stores: Partial<Profile>;
}

const Marked = v.object({ format: v.literal(MARK) });
const Newer = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });
const Envelope = v.object({
  version: v.literal(VERSION),
  exportedAt: EpochMs,
  stores: v.record(v.string(), v.unknown()),
});

export const backupFileName = ({ exportedAt }: Backup): string => `${MARK}-${dayOf(exportedAt)}.json`;

export const writeBackup = ({ exportedAt, stores }: Backup): string =>
  `${JSON.stringify({ format: MARK, version: VERSION, exportedAt, stores })}\n`;

/** Reads all of it or none. Throws an Error that a player can be shown. */
export function readBackup(text: string): Backup {
  if (text.length > MAX_BACKUP_BYTES) throw new Error(BACKUP_TOO_LARGE);
  const json = parse(text.trim());
  if (!v.is(Marked, json)) throw new Error(NOT_A_BACKUP);
  if (v.is(Newer, json as unknown)) throw new Error(NEWER);
  const { success, output } = v.safeParse(Envelope, json);
  if (!success) throw new Error(DAMAGED);
  const stores = Object.entries(output.stores).map(([name, part]) => [name, readPart(name, part)]);
  if (stores.length === 0) throw new Error('The backup holds nothing.');
  return { exportedAt: output.exportedAt, stores: Object.fromEntries(stores) as Partial<Profile> };
}

function parse(text: string): unknown {
  if (text === '') throw new Error('The file is empty.');
  if (text.slice(0, 16).includes('\0')) {
    throw new Error('The file is not UTF-8 text. If it is a backup, unpack it or save it as UTF-8.');
  }
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(text.includes(MARK) ? DAMAGED : NOT_A_BACKUP, { cause });
  }
}

const isPartName = (name: string): name is PartName => PART_NAMES.includes(name as PartName);

function readPart(name: string, json: unknown): unknown {
  // To pass over a part would lose it without a word.
  if (!isPartName(name)) throw new Error(NEWER);
  const { format, title } = PARTS[name];
  try {
    return format.read(json);
  } catch (cause) {
    const problem = cause instanceof NewerVersionError ? NEWER : `The backup is damaged, in its ${title}.`;
    throw new Error(problem, { cause });
  }
}
