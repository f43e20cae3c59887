// Every store as one JSON file. See docs/formats.md.
import * as v from 'valibot';
import messages from '../../../../assets/text/en/backup-problems.json' with { type: 'json' };
import { problemsOf, Refusal } from '../../../engine/sim/problem.ts';
import { EpochMs, NewerVersionError } from '../../../engine/sim/stored-format.ts';
import { isNotUtf8 } from '../../../engine/sim/encoding.ts';
import { dayOf } from '../../../engine/sim/calendar.ts';
import { PART_NAMES, PARTS, type PartName, type Profile } from './profile.ts';

const problem = problemsOf(messages);

const VERSION = 1;
const MARK = 'inkhop-backup';
/** Several times what browsers let a site store. */
export const MAX_BACKUP_BYTES = 32 * 1024 * 1024;
export const BACKUP_TOO_LARGE = problem('too-large');
const NOT_A_BACKUP = problem('not-one');
const DAMAGED = problem('damaged');
const NEWER = problem('newer');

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

/** Reads all of it or none. Throws a Refusal. */
export function readBackup(text: string): Backup {
  if (text.length > MAX_BACKUP_BYTES) throw new Refusal(BACKUP_TOO_LARGE);
  const json = parse(text.trim());
  if (!v.is(Marked, json)) throw new Refusal(NOT_A_BACKUP);
  if (v.is(Newer, json as unknown)) throw new Refusal(NEWER);
  const { success, output } = v.safeParse(Envelope, json);
  if (!success) throw new Refusal(DAMAGED);
  const stores = Object.entries(output.stores).map(([name, part]) => [name, readPart(name, part)]);
  if (stores.length === 0) throw new Refusal(problem('holds-nothing'));
  return { exportedAt: output.exportedAt, stores: Object.fromEntries(stores) as Partial<Profile> };
}

function parse(text: string): unknown {
  if (text === '') throw new Refusal(problem('empty'));
  if (isNotUtf8(text)) throw new Refusal(problem('not-utf8'));
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Refusal(text.includes(MARK) ? DAMAGED : NOT_A_BACKUP, { cause });
  }
}

const isPartName = (name: string): name is PartName => PART_NAMES.includes(name as PartName);

function readPart(name: string, json: unknown): unknown {
  // To pass over a part would lose it without a word.
  if (!isPartName(name)) throw new Refusal(NEWER);

  try {
    return PARTS[name].read(json);
  } catch (cause) {
    throw new Refusal(cause instanceof NewerVersionError ? NEWER : problem(`damaged.${name}`), { cause });
  }
}
