import type { Club } from '../../entities/online/api.ts';
import type { Context } from '../context.ts';
import type { Queries } from '../database/tables.ts';
import { Failure, found } from '../failure.ts';
import type { Handlers } from '../http/endpoints.ts';
import { decent } from '../players/names.ts';
import {
  addMember,
  clubsOf,
  deleteClub,
  describeClub,
  makeClub,
  makerClub,
  memberClub,
  membersOf,
} from './clubs.ts';
import { endContest, startContest } from './contests.ts';
import { contestsCsv } from './csv.ts';

type MemberRoute = 'clubs' | 'makeClub' | 'club' | 'joinClub' | 'leaveClub';
type MakerRoute = 'renameMember' | 'removeMember' | 'startContest' | 'endContest' | 'contestsCsv';

export const memberRoutes = ({ database, limits, now }: Context): Handlers<MemberRoute> => ({
  async clubs(_, { player }) {
    const clubs = await clubsOf(database.read, player).execute();
    return { clubs: clubs.map(({ code, name, maker }) => ({ code, name, isMaker: maker === player })) };
  },

  makeClub: ({ name }, { player }) =>
    database.write(async (queries) => {
      const club = await makeClub(queries, decent(name), player);
      await addMember(queries, club.code, player, now(), limits);
      return describeClub(queries, club, player, now());
    }),

  club: async ({ code }, { player }) =>
    describeClub(database.read, await memberClub(database.read, code, player), player, now()),

  joinClub: ({ code }, { player }) =>
    database.write(async (queries) => {
      const club = found(
        await queries.selectFrom('clubs').selectAll().where('code', '=', code).executeTakeFirst(),
        'club',
      );
      await addMember(queries, code, player, now(), limits);
      return describeClub(queries, club, player, now());
    }),

  leaveClub: ({ code }, { player }) =>
    database.write(async (queries) => {
      const { maker } = await memberClub(queries, code, player);
      if (maker === player) await deleteClub(queries, code);
      else
        await queries.deleteFrom('members').where('club', '=', code).where('player', '=', player).execute();
      return {};
    }),
});

export function makerRoutes(context: Context): Handlers<MakerRoute> {
  const { database, now } = context;
  /** Makes a change that only the maker may, and answers with the club as it then is. */
  const manage = (
    code: string,
    player: string,
    change: (queries: Queries) => Promise<unknown>,
  ): Promise<Club> =>
    database.write(async (queries) => {
      const club = await makerClub(queries, code, player);
      await change(queries);
      return describeClub(queries, club, player, now());
    });
  const findMember = async (queries: Queries, code: string, member: string) =>
    found(
      (await membersOf(queries, code)).find(({ id }) => id === member),
      'member',
    );

  return {
    renameMember: ({ code, member, name }, { player }) =>
      manage(code, player, async (queries) => {
        await findMember(queries, code, member);
        await queries
          .updateTable('members')
          .set({ name: decent(name) })
          .where('id', '=', member)
          .execute();
      }),

    removeMember: ({ code, member }, { player }) =>
      manage(code, player, async (queries) => {
        if ((await findMember(queries, code, member)).player === player)
          throw new Failure('not-allowed', 'The maker cannot be removed.');
        await queries
          .updateTable('members')
          .set({ is_removed: 1, name: null })
          .where('id', '=', member)
          .execute();
      }),

    startContest: (contest, { player }) =>
      manage(contest.code, player, (queries) => startContest(queries, contest, context)),

    endContest: ({ code }, { player }) => manage(code, player, (queries) => endContest(queries, code, now())),

    async contestsCsv({ code }, { player, reply }) {
      await makerClub(database.read, code, player);
      reply.type('text/csv; charset=utf-8');
      return contestsCsv(database.read, code);
    },
  };
}
