import { sql } from 'kysely';
import { Random } from '../../../src/engine/sim/random.ts';
import { bandOf } from '../../../src/server/boards/lists.ts';
import { Database } from '../../../src/server/database/database.ts';
import type { Queries } from '../../../src/server/database/tables.ts';
import { digestOf } from '../../../src/server/ids.ts';
import { Caller } from '../caller.ts';
import { latencyRow, memoryRow, withHost, type Row } from './rows.ts';
import { threeMinutesOf } from './verifying.ts';

const BOARD = 'arcade-2';
const SIZES = [100_000, 1_000_000];
const [WARM_UP, READS] = [200, 1000];
const GOAL_MS = 20;
/** Spreads the scores by a player's number, thickest at the low end. */
const SCORE = '1 + ((n * 7919) % 1000) * ((n * 104729) % 997) / 5 + n % 199';

const keyOf = (player: number): string => String(player).padStart(32, '0');

/** Each run is another player's best, all on one board: the worst case for counting a place. */
async function fill(queries: Queries, from: number, to: number, readers: readonly number[]): Promise<void> {
  await sql`create temporary table made (n bigint primary key, id text)`.execute(queries);
  await sql
    .raw(
      `insert into made with recursive up(n) as (select ${from} union all select n + 1 from up where n < ${to - 1})
      select n, 'player ' || (10000000 + n) from up`,
    )
    .execute(queries);
  for (const n of readers)
    await sql`update made set id = ${digestOf(keyOf(n))} where n = ${n}`.execute(queries);
  for (const statement of [
    `insert into players select id, 'Player ' || n, 0 from made`,
    `insert into runs select 'r' || (10000000 + n), id, '', id, '${BOARD}', '', null, null, ${SCORE}, 0, 0, 0, '' from made`,
    `insert into entries select '${BOARD}', id, ${SCORE}, 'r' || (10000000 + n) from made`,
    'drop table made',
    'delete from bands',
  ])
    await sql.raw(statement).execute(queries);

  const bands = new Map<number, number>();
  const scores = queries.selectFrom('entries').where('list', '=', BOARD).groupBy('score');
  for (const { score, count } of await scores
    .select(({ fn }) => ['score', fn.countAll().as('count')])
    .execute())
    bands.set(bandOf(score).lowest, (bands.get(bandOf(score).lowest) ?? 0) + Number(count));
  await queries
    .insertInto('bands')
    .values([...bands].map(([lowest, entries]) => ({ list: BOARD, lowest, entries })))
    .execute();
}

async function timeReads(origin: string, readers: readonly number[], size: number): Promise<number[]> {
  const times = [];
  for (const reader of readers) {
    const start = performance.now();
    const { count, around } = await new Caller(origin, keyOf(reader)).call('board', { board: BOARD });
    times.push(performance.now() - start);
    if (count < size || !around.some(({ isYou }) => isYou))
      throw new Error('The board is not the one that was filled.');
  }
  return times.slice(WARM_UP);
}

export const benchBoards = (): Promise<Row[]> =>
  withHost(async (host, place) => {
    const replay = threeMinutesOf({ mode: 'arcade', rules: 2 });
    const random = new Random(1);
    const rows: Row[] = [];
    for (const [index, size] of SIZES.entries()) {
      const from = SIZES[index - 1] ?? 0;
      const readers = Array.from({ length: WARM_UP + READS }, () => random.integer(from, size - 1));
      const database = await Database.open(place);
      await database.write((queries) => fill(queries, from, size, readers));
      // PostgreSQL does this by itself within a minute or so.
      if (database.pool) await sql`vacuum analyze`.execute(database.read);
      await database.close();

      const figure = `Board read at ${size.toLocaleString('en')} runs`;
      rows.push(latencyRow(figure, await timeReads(host.origin, readers, size), GOAL_MS));
      const reading = new AbortController();
      const senders = [0, 1].map(async () => {
        while (!reading.signal.aborted) await new Caller(host.origin).call('sendRun', { replay });
      });
      rows.push(
        latencyRow(`${figure}, while verifying`, await timeReads(host.origin, readers, size), GOAL_MS),
      );
      reading.abort();
      await Promise.all(senders);
    }
    return [...rows, memoryRow('a million runs', host)];
  });
