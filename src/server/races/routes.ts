import { isDeepStrictEqual } from 'node:util';
import { raceRun } from '../../entities/online/race.ts';
import type { Context } from '../context.ts';
import { Failure } from '../failure.ts';
import type { Handlers } from '../http/endpoints.ts';
import type { Rooms } from './rooms.ts';

type RaceRoute = 'makeRoom' | 'joinRoom' | 'startRace' | 'sendResult';

export const raceRoutes = ({ verify, now }: Context, rooms: Rooms): Handlers<RaceRoute> => ({
  makeRoom: async () => ({ code: await rooms.make() }),

  joinRoom: ({ code }, { player }) => rooms.join({ code, player }),

  startRace: ({ code }, { player }) => rooms.start({ code, player }),

  async sendResult({ code, replay }, { player }) {
    const sentAt = now();
    await rooms.find({ code, player });
    const { spec, hasWon, ticks, score } = await verify({ check: 'replay', text: replay, keepsName: false });
    if (!isDeepStrictEqual(spec, raceRun(spec.seed)))
      throw new Failure('unproved', 'The replay is not of a race.');
    // Past the line, the score is more than the height.
    const result = { hasFinished: hasWon, ticks, height: hasWon ? 0 : score };
    return rooms.report({ code, player }, result, spec.seed, sentAt);
  },
});
