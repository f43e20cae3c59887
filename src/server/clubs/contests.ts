import type { RunSpec } from '../../engine/replay/replay.ts';
import { findMode } from '../../entities/catalog.ts';
import type { Contest } from '../../entities/online/api.ts';
import type { ContestMode } from '../../entities/online/boards.ts';
import { readStandings } from '../boards/boards.ts';
import { contestList, deleteList } from '../boards/lists.ts';
import type { Context } from '../context.ts';
import type { ContestRow, Queries } from '../database/tables.ts';
import { Failure } from '../failure.ts';
import { newId } from '../ids.ts';

export const courseOf = ({ mode, rules, seed }: Pick<RunSpec, 'mode' | 'rules' | 'seed'>): string =>
  [mode, rules, seed].join();

/** The latest first. */
export const contestsOf = (queries: Queries, club: string) =>
  queries.selectFrom('contests').selectAll().where('club', '=', club).orderBy('starts_at', 'desc');

export async function describeContest(
  queries: Queries,
  contest: ContestRow,
  viewer: string,
  now: number,
): Promise<Contest> {
  const { id, club, mode, rules, seed, ends_at } = contest;
  return {
    mode,
    rules,
    seed,
    endsInMs: ends_at - now,
    standings: await readStandings(queries, contestList(id), club, viewer),
  };
}

export async function startContest(
  queries: Queries,
  { code: club, mode, minutes }: { code: string; mode: ContestMode; minutes: number },
  context: Context,
): Promise<void> {
  const now = context.now();
  const earlier = await contestsOf(queries, club).execute();
  if (earlier.some(({ ends_at }) => ends_at > now)) throw new Failure('not-now', 'A contest is under way.');
  await deleteContests(queries, earlier.slice(context.limits.contestsPerClub - 1));
  const rules = findMode(mode)?.versions.at(-1)?.version ?? 0;
  await queries
    .insertInto('contests')
    .values({
      id: newId(),
      club,
      mode,
      rules,
      seed: context.newSeed(),
      starts_at: now,
      ends_at: now + minutes * 60_000,
    })
    .execute();
}

export async function endContest(queries: Queries, club: string, now: number): Promise<void> {
  await queries
    .updateTable('contests')
    .set({ ends_at: now })
    .where('club', '=', club)
    .where('ends_at', '>', now)
    .execute();
}

export async function deleteContests(queries: Queries, contests: readonly ContestRow[]): Promise<void> {
  for (const { id } of contests) {
    await deleteList(queries, contestList(id));
    await queries.deleteFrom('contests').where('id', '=', id).execute();
  }
}
