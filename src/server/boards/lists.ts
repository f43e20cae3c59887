// A list has each player's best score. Counting those above one of a million is too slow for a request, so each
// list also keeps how many entries lie in each narrow band of scores.
import { sql } from 'kysely';
import { dateOf, dayNumber } from '../../engine/sim/calendar.ts';
import { weekdayOf } from '../../entities/daily/twists.ts';
import type { Period } from '../../entities/online/boards.ts';
import type { EntryRow, Queries } from '../database/tables.ts';

/** The scores of a band share their first binary digits, so it is under 1% wide. */
const BAND_DIGITS = 8;

export function bandOf(score: number): { lowest: number; past: number } {
  const width = 2 ** Math.max(0, score.toString(2).length - BAND_DIGITS);
  const lowest = score - (score % width);
  return { lowest, past: lowest + width };
}

/** A week begins on Monday. */
export function listOf(board: string, period: Period, day: string): string {
  if (period === 'all') return board;
  return `${board} ${period} ${period === 'day' ? day : dateOf(dayNumber(day) - weekdayOf(day))}`;
}

export const contestList = (id: string): string => `contest ${id}`;

/** The date in the host's time zone. */
export const localDay = (epochMs: number): string => new Date(epochMs).toLocaleDateString('sv');

async function count(queries: Queries, { list, score }: Pick<EntryRow, 'list' | 'score'>, change: number) {
  await queries
    .insertInto('bands')
    .values({ list, lowest: bandOf(score).lowest, entries: change })
    .onConflict((conflict) =>
      conflict
        .columns(['list', 'lowest'])
        .doUpdateSet((row) => ({ entries: row('bands.entries', '+', change) })),
    )
    .execute();
}

export const findEntry = (queries: Queries, list: string, player: string): Promise<EntryRow | undefined> =>
  queries
    .selectFrom('entries')
    .selectAll()
    .where('list', '=', list)
    .where('player', '=', player)
    .executeTakeFirst();

/** Changes nothing unless it beats the player's entry. */
export async function enter(queries: Queries, entry: EntryRow): Promise<void> {
  const { list, player, score, run } = entry;
  const before = await findEntry(queries, list, player);
  if (before && before.score >= score) return;
  if (before) await count(queries, before, -1);
  await count(queries, entry, 1);
  await queries
    .insertInto('entries')
    .values(entry)
    .onConflict((conflict) => conflict.columns(['player', 'list']).doUpdateSet({ score, run }))
    .execute();
}

export async function leaveAllLists(queries: Queries, player: string): Promise<void> {
  const entries = await queries.selectFrom('entries').selectAll().where('player', '=', player).execute();
  for (const entry of entries) await count(queries, entry, -1);
  await queries.deleteFrom('entries').where('player', '=', player).execute();
}

export async function deleteList(queries: Queries, list: string): Promise<void> {
  for (const table of ['entries', 'bands'] as const)
    await queries.deleteFrom(table).where('list', '=', list).execute();
}

export async function countAbove(queries: Queries, list: string, score: number): Promise<number> {
  const { past } = bandOf(score);
  const { rows } = await sql<{ above: number | string }>`select
    (select coalesce(sum(entries), 0) from bands where list = ${list} and lowest >= ${past}) +
    (select count(*) from entries where list = ${list} and score > ${score} and score < ${past}) as above`.execute(
    queries,
  );
  return Number(rows[0]?.above);
}
