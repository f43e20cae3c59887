import { memberClub } from '../clubs/clubs.ts';
import type { Context } from '../context.ts';
import type { Handlers } from '../http/endpoints.ts';
import { readBoard, readStandings } from './boards.ts';
import { listOf, localDay } from './lists.ts';

export const boardRoutes = ({ database: { read }, now }: Context): Handlers<'board' | 'clubBoard'> => ({
  board: ({ board, period, day = localDay(now()) }, { player }) =>
    readBoard(read, listOf(board, period, day), player),

  async clubBoard({ code, board, period, day = localDay(now()) }, { player }) {
    await memberClub(read, code, player);
    const top = await readStandings(read, listOf(board, period, day), code, player);
    return { count: top.length, top, around: [] };
  },
});
