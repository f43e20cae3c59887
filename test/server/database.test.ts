import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import { expect, it } from 'vitest';
import { backUp } from '../../src/server/database/backup.ts';
import { Database, sqliteFileIn } from '../../src/server/database/database.ts';
import { Caller } from '../../tools/host/caller.ts';
import { POSTGRES } from '../../tools/host/scratch.ts';
import { climb, newPlace, post, rows, startService } from './service.ts';

async function runScript({ data, database }, script) {
  if (!database) return new Sqlite(sqliteFileIn(data)).exec(script);
  const client = new pg.Client(database);
  await client.connect();
  await client.query(script);
  await client.end();
}

it('opens a database of version 1, whole', async () => {
  const place = await newPlace();
  await runScript(place, readFileSync('test/fixtures/host-v1.sql', 'utf8'));
  const teacher = new Caller((await startService({ place })).origin, 't'.repeat(32));
  const standings = [
    [1, 'Zoë B.', 3890],
    [2, 'Teacher', 1602],
  ];
  const { clubs } = await teacher.call('clubs', {});
  const { isMaker, contest } = await teacher.call('club', clubs[0]);
  expect([isMaker, rows(contest.standings)]).toEqual([true, standings]);
  const { count, top } = await teacher.call('board', { board: 'classic-1', period: 'day' });
  const { replay } = await teacher.call('run', { id: top[1].run });
  expect([count, await teacher.call('sendRun', { replay })]).toEqual([
    2,
    { id: top[1].run, score: 1602, place: 2 },
  ]);
  expect(await teacher.call('link', { id: 'vx4fznbjpvgs' })).toEqual({ fragment: replay });
  expect((await teacher.call('joinRoom', { code: 'G3D9V' })).seat).toBe(1);
});

it('refuses a database from a newer release', async () => {
  const { database, place } = await startService();
  await sql`insert into kysely_migration values ('999', '2099-01-01T00:00:00.000Z')`.execute(database.read);
  await expect(Database.open(place)).rejects.toThrow('newer Inkhop');
});

it('makes a backup while it serves, from which all comes back', async () => {
  const { database, place, stranger } = await startService();
  const { id, score } = await post(stranger(), climb());
  const restored = await newPlace();
  const file = POSTGRES ? join(restored.data, 'dump') : sqliteFileIn(restored.data);
  await backUp(database, place, file);
  await expect(backUp(database, place, file)).rejects.toThrow('exists already');
  if (POSTGRES) execFileSync('pg_restore', ['--dbname', restored.database, file]);
  expect((await (await startService({ place: restored })).stranger().call('run', { id })).score).toBe(score);
});
