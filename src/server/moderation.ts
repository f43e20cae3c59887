// What the host can do by command, beside a server that is running.
import { readReplay, writeReplay } from '../engine/replay/replay-text.ts';
import { tidyName } from '../entities/online/names.ts';
import { leaveAllLists } from './boards/lists.ts';
import type { Database } from './database/database.ts';
import type { Queries } from './database/tables.ts';
import { found } from './failure.ts';
import { LIMITS } from './limits.ts';
import { rankRun, runsOf, type Run } from './runs/runs.ts';

async function playersNamed(queries: Queries, name: string): Promise<string[]> {
  const players = await queries
    .selectFrom('players')
    .select('id')
    .where('name', '=', tidyName(name))
    .execute();
  found(players[0], 'player');
  return players.map(({ id }) => id);
}

/** The best first. */
export async function runsBy({ read }: Database, name: string): Promise<Run[]> {
  const runs = [];
  for (const player of await playersNamed(read, name))
    runs.push(...(await runsOf(read, player).where('is_hidden', '=', 0).execute()));
  return runs.sort((a, b) => b.score - a.score);
}

/** Those who have the name keep their scores, and can't take another. Returns how many they are. */
export async function hideName(database: Database, name: string): Promise<number> {
  const players = await playersNamed(database.read, name);
  for (const player of players) {
    // First, so that the name is the last to go, and a command that was cut short can be given again.
    await unsignRuns(database, player);
    await database.write(async (queries) => {
      await queries.deleteFrom('links').where('player', '=', player).execute();
      await queries
        .updateTable('players')
        .set({ name: '', is_name_hidden: 1 })
        .where('id', '=', player)
        .execute();
    });
  }
  return players.length;
}

async function unsignRuns(database: Database, player: string): Promise<void> {
  const runs = await database.read
    .selectFrom('runs')
    .select(['id', 'replay'])
    .where('player', '=', player)
    .execute();
  for (const { id, replay: text } of runs) {
    const replay = readReplay(text);
    if (replay.name === '') continue;
    const unsigned = writeReplay({ ...replay, name: '' });
    await database.write((queries) =>
      queries.updateTable('runs').set({ replay: unsigned }).where('id', '=', id).execute(),
    );
  }
}

/** The player's next best takes its place. It stays stored, so that sending it again does not bring it back. */
export const hideRun = (database: Database, id: string): Promise<void> =>
  database.write(async (queries) => {
    const { player } = found(
      await queries.selectFrom('runs').select('player').where('id', '=', id).executeTakeFirst(),
      'run',
    );
    await queries.updateTable('runs').set({ is_hidden: 1 }).where('id', '=', id).execute();
    await leaveAllLists(queries, player);
    for (const run of await runsOf(queries, player).orderBy('sent_at').execute())
      await rankRun(queries, run, LIMITS);
  });
