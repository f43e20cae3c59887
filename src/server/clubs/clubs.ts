import type { Club } from '../../entities/online/api.ts';
import { CLUB_CODE_LENGTH } from '../../entities/online/codes.ts';
import type { ClubRow, Queries } from '../database/tables.ts';
import { Failure, found } from '../failure.ts';
import { newCode, newId } from '../ids.ts';
import type { Limits } from '../limits.ts';
import { contestsOf, deleteContests, describeContest } from './contests.ts';

export const clubsOf = (queries: Queries, player: string) =>
  queries
    .selectFrom('members')
    .innerJoin('clubs', 'clubs.code', 'members.club')
    .selectAll('clubs')
    .where('player', '=', player)
    .where('is_removed', '=', 0)
    .orderBy('joined_at');

export const membersOf = (queries: Queries, club: string) =>
  queries
    .selectFrom('members')
    .innerJoin('players', 'players.id', 'members.player')
    .select(({ fn }) => ['members.id', 'player', fn.coalesce('members.name', 'players.name').as('name')])
    .where('club', '=', club)
    .where('is_removed', '=', 0)
    .orderBy('joined_at')
    .execute();

/** To anyone but a member, a club is as if it did not exist. */
export const memberClub = async (queries: Queries, code: string, player: string): Promise<ClubRow> =>
  found(await clubsOf(queries, player).where('code', '=', code).executeTakeFirst(), 'club of yours');

export async function makerClub(queries: Queries, code: string, player: string): Promise<ClubRow> {
  const club = await memberClub(queries, code, player);
  if (club.maker !== player) throw new Failure('not-allowed', "Only the club's maker may do that.");
  return club;
}

export async function describeClub(
  queries: Queries,
  { code, name, maker }: ClubRow,
  viewer: string,
  now: number,
): Promise<Club> {
  const members = await membersOf(queries, code);
  const contest = await contestsOf(queries, code).limit(1).executeTakeFirst();
  return {
    code,
    name,
    isMaker: maker === viewer,
    members: members.map(({ id, name, player }) => ({ id, name, isYou: player === viewer })),
    contest: contest && (await describeContest(queries, contest, viewer, now)),
  };
}

export async function makeClub(queries: Queries, name: string, maker: string): Promise<ClubRow> {
  const club = { code: newCode(CLUB_CODE_LENGTH), name, maker };
  const { numInsertedOrUpdatedRows: added } = await queries
    .insertInto('clubs')
    .values(club)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return added ? club : makeClub(queries, name, maker);
}

/** Does nothing for one who is a member already. */
export async function addMember(
  queries: Queries,
  club: string,
  player: string,
  now: number,
  limits: Limits,
): Promise<void> {
  const known = await queries
    .selectFrom('members')
    .select('is_removed')
    .where('club', '=', club)
    .where('player', '=', player)
    .executeTakeFirst();
  if (known?.is_removed) throw new Failure('removed', "The club's maker has removed you from it.");
  if (known) return;
  if ((await clubsOf(queries, player).execute()).length >= limits.clubsPerPlayer)
    throw new Failure('too-many', `A player can be in at most ${limits.clubsPerPlayer} clubs.`);
  if ((await membersOf(queries, club)).length >= limits.membersPerClub)
    throw new Failure('full', `A club has at most ${limits.membersPerClub} members.`);
  await queries
    .insertInto('members')
    .values({ id: newId(), club, player, is_removed: 0, joined_at: now })
    .execute();
}

export async function deleteClub(queries: Queries, code: string): Promise<void> {
  await deleteContests(queries, await contestsOf(queries, code).execute());
  await queries.deleteFrom('clubs').where('code', '=', code).execute();
}
