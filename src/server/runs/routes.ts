import { countAbove, findEntry, listOf } from '../boards/lists.ts';
import type { Context } from '../context.ts';
import { found } from '../failure.ts';
import type { Handlers } from '../http/endpoints.ts';
import { keepsName } from '../players/players.ts';
import { storeRun } from './runs.ts';

export const runRoutes = ({ database, verify, limits, now }: Context): Handlers<'sendRun' | 'run'> => ({
  async sendRun({ replay }, { player }) {
    const { read } = database;
    const sentAt = now();
    const proof = await verify({ check: 'replay', text: replay, keepsName: await keepsName(read, player) });
    const { id, score, board, day } = await database.write((queries) =>
      storeRun(queries, player, proof, sentAt, limits),
    );
    const best = board === null ? undefined : await findEntry(read, listOf(board, 'day', day), player);
    return { id, score, place: best && 1 + (await countAbove(read, best.list, best.score)) };
  },

  async run({ id }) {
    const run = await database.read
      .selectFrom('runs')
      .innerJoin('players', 'players.id', 'runs.player')
      .select(['score', 'name', 'replay'])
      .where('runs.id', '=', id)
      .where('is_hidden', '=', 0)
      .executeTakeFirst();
    return found(run, 'run');
  },
});
