import type { Context } from '../context.ts';
import type { Handlers } from '../http/endpoints.ts';
import { decent } from './names.ts';
import { deletePlayer, namePlayer } from './players.ts';

export const playerRoutes = ({ database }: Context): Handlers<'setName' | 'deletePlayer'> => ({
  setName: ({ name }, { player }) =>
    database.write(async (queries) => ({ name: await namePlayer(queries, player, decent(name)) })),

  async deletePlayer(_, { player }) {
    await database.write((queries) => deletePlayer(queries, player));
    return {};
  },
});
