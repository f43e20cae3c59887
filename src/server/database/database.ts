import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect, SqliteDialect, type Dialect } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import { migrate } from './migrations.ts';
import type { Queries } from './tables.ts';

export interface DatabasePlace {
  /** The folder of the SQLite file. */
  readonly data: string;
  /** PostgreSQL's URL, which takes that file's place. */
  readonly database?: string;
}

const PATIENCE_MS = 10_000;

export const sqliteFileIn = (folder: string): string => join(folder, 'inkhop.db');

/** One SQLite file or a PostgreSQL database, at the newest version. */
export class Database {
  readonly read: Queries;

  private constructor(
    dialect: Dialect,
    /** For PostgreSQL, through which processes also pass messages. */
    readonly pool?: pg.Pool,
  ) {
    this.read = new Kysely({ dialect });
  }

  static async open({ data, database: url }: DatabasePlace): Promise<Database> {
    const pool = url === undefined ? undefined : connect(url);
    const dialect = pool ? new PostgresDialect({ pool }) : new SqliteDialect({ database: openFile(data) });
    const database = new Database(dialect, pool);
    try {
      await migrate(database.read, pool !== undefined);
    } catch (error) {
      await database.close();
      throw error;
    }
    return database;
  }

  /** A transaction that is on disk when it returns. Over all processes they run one at a time, so none needs more locks. */
  write<Result>(work: (queries: Queries) => Promise<Result>): Promise<Result> {
    return this.read.transaction().execute(async (queries) => {
      await queries.updateTable('write_lock').set({ turn: 1 }).execute();
      return work(queries);
    });
  }

  close(): Promise<void> {
    return this.read.destroy();
  }
}

function openFile(folder: string): Sqlite.Database {
  mkdirSync(folder, { recursive: true });
  const file = new Sqlite(sqliteFileIn(folder));
  file.exec(`pragma busy_timeout = ${PATIENCE_MS}; pragma journal_mode = wal; pragma synchronous = full;
    pragma foreign_keys = on; pragma secure_delete = on`);
  return file;
}

function connect(url: string): pg.Pool {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new Error('A database is named as postgres://USER:PASSWORD@HOST/NAME.');
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    // A process that hangs must not keep the write lock from the others.
    idle_in_transaction_session_timeout: PATIENCE_MS,
  });
  // A lost connection fails its query, and the pool makes another. Unheard, the event would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return pool;
}
