import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import type { DatabasePlace } from '../../src/server/database/database.ts';

/** Set by with-postgres.sh. */
export const POSTGRES = process.env.INKHOP_TEST_DATABASE;

export interface Scratch extends DatabasePlace {
  remove(): Promise<void>;
}

async function administer(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement);
  await client.end();
}

/** An empty place for a database: in the PostgreSQL at `url`, or else in a folder. */
export async function scratchPlace(url = POSTGRES): Promise<Scratch> {
  const data = mkdtempSync(join(tmpdir(), 'inkhop-'));
  const name = `inkhop_${randomUUID().replaceAll('-', '')}`;
  if (url) await administer(url, `create database ${name}`);
  return {
    data,
    database: url ? new URL(name, url).href : undefined,
    async remove() {
      rmSync(data, { recursive: true, force: true });
      if (url) await administer(url, `drop database ${name} with (force)`);
    },
  };
}
