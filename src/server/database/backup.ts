import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import type { Database, DatabasePlace } from './database.ts';

/** A whole copy, taken at one moment while the server runs: a SQLite file, or an archive of PostgreSQL's `pg_dump`. */
export async function backUp(
  database: Database,
  { database: url }: DatabasePlace,
  file: string,
): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} exists already.`);
  if (url === undefined) {
    await sql`vacuum into ${file}`.execute(database.read);
    return;
  }
  try {
    await promisify(execFile)('pg_dump', ['--format=custom', `--file=${file}`, `--dbname=${url}`]);
  } catch (error) {
    const { stderr, code } = error as { stderr: string; code: unknown };
    // Its own message repeats the command, and with it any password.
    throw new Error(code === 'ENOENT' ? "PostgreSQL's pg_dump is not on the PATH." : stderr.trim(), {
      cause: error,
    });
  }
}
