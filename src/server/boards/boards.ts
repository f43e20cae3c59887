import type { Board, Entry } from '../../entities/online/api.ts';
import { withPlaces } from '../../entities/online/boards.ts';
import type { Queries } from '../database/tables.ts';
import { countAbove, findEntry } from './lists.ts';

const TOP = 10;
/** On each side of the player. */
const NEIGHBOURS = 3;

const entriesOf = (queries: Queries, list: string) =>
  queries
    .selectFrom('entries')
    .innerJoin('players', 'players.id', 'entries.player')
    .innerJoin('runs', 'runs.id', 'entries.run')
    .select(['entries.player', 'entries.score', 'entries.run', 'players.name', 'runs.is_slow'])
    .where('list', '=', list);

type Rows = ReturnType<typeof entriesOf>;
type Row = Awaited<ReturnType<Rows['execute']>>[number];

const inOrder = <Query extends Rows>(rows: Query, direction: 'asc' | 'desc'): Query =>
  rows.orderBy('entries.score', direction).orderBy('entries.player', direction) as Query;

/** Leaves out the player's id. */
const shownTo =
  (viewer: string) =>
  ({ place, name, score, run, player, is_slow }: Row & { place: number }): Entry => ({
    place,
    name,
    score,
    run,
    isYou: player === viewer,
    isSlow: is_slow === 1,
  });

const placed = (rows: readonly Row[]) => withPlaces(rows, (a, b) => a.score === b.score);

export async function readBoard(queries: Queries, list: string, viewer: string): Promise<Board> {
  const top = await inOrder(entriesOf(queries, list), 'desc').limit(TOP).execute();
  return {
    // Only a score above 0 is entered.
    count: await countAbove(queries, list, 0),
    top: placed(top).map(shownTo(viewer)),
    around: (await neighbours(queries, list, viewer)).map(shownTo(viewer)),
  };
}

async function neighbours(queries: Queries, list: string, player: string) {
  const own = await findEntry(queries, list, player);
  if (!own) return [];
  const beyond = (comparison: '>' | '<=') =>
    entriesOf(queries, list).where((eb) =>
      eb(eb.refTuple('entries.score', 'entries.player'), comparison, eb.tuple(own.score, player)),
    );
  const above = await inOrder(beyond('>'), 'asc').limit(NEIGHBOURS).execute();
  const rest = await inOrder(beyond('<='), 'desc')
    .limit(1 + NEIGHBOURS)
    .execute();
  const rows = placed([...above.reverse(), ...rest]);
  // Those who tie with the first may begin further up. From the next score on, no row is missing.
  const [first = own, next] = [rows[0], rows.find(({ place }) => place > 1)];
  const firstPlace = 1 + (await countAbove(queries, list, first.score));
  const skipped = next ? 1 + (await countAbove(queries, list, next.score)) - next.place : 0;
  return rows.map((row) => ({ ...row, place: row.place === 1 ? firstPlace : row.place + skipped }));
}

/** Every entry of a club's members, under the names that they have there. */
export async function readStandings(
  queries: Queries,
  list: string,
  club: string,
  viewer: string,
): Promise<Entry[]> {
  const rows = await queries
    .selectFrom('members')
    .innerJoin('players', 'players.id', 'members.player')
    .innerJoin('entries', (join) => join.onRef('entries.player', '=', 'members.player').on('list', '=', list))
    .innerJoin('runs', 'runs.id', 'entries.run')
    .select(['entries.player', 'entries.score', 'entries.run', 'runs.is_slow'])
    .select(({ fn }) => fn.coalesce('members.name', 'players.name').as('name'))
    .where('club', '=', club)
    .where('is_removed', '=', 0)
    .execute();
  // Sorted here, or the database would walk the whole list to find so few.
  return placed(rows.sort((a, b) => b.score - a.score || a.run.localeCompare(b.run))).map(shownTo(viewer));
}
