import { leaveAllLists } from '../boards/lists.ts';
import { deleteClub } from '../clubs/clubs.ts';
import type { PlayerRow, Queries } from '../database/tables.ts';

export const findPlayer = (queries: Queries, id: string): Promise<PlayerRow | undefined> =>
  queries.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirst();

export const keepsName = async (queries: Queries, id: string): Promise<boolean> =>
  !(await findPlayer(queries, id))?.is_name_hidden;

/** Adds the player if they are new, and returns the name that they now have. */
export async function namePlayer(queries: Queries, id: string, name: string): Promise<string> {
  if (!(await keepsName(queries, id))) return '';
  await queries
    .insertInto('players')
    .values({ id, name, is_name_hidden: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ name }))
    .execute();
  return name;
}

/** Their runs, links, seats and memberships go with them. */
export async function deletePlayer(queries: Queries, id: string): Promise<void> {
  const clubs = await queries.selectFrom('clubs').select('code').where('maker', '=', id).execute();
  for (const { code } of clubs) await deleteClub(queries, code);
  await leaveAllLists(queries, id);
  await queries.deleteFrom('players').where('id', '=', id).execute();
}
