// A par is the time in flight that the player who does not aim beats in a third of their games, rounded up.
import { PLAIN } from '../../../src/entities/bricks/bot/bricks-bot.ts';
import { BRICKS_2 } from '../../../src/entities/bricks/rules/v2/bricks.ts';
import { quantile, type Sweep } from '../sweep.ts';
import { BOOKS, play, readSet } from './play.ts';

const SHARE = 1 / 3;
const ROUND_SECONDS = 5;

/** For the levels of the files, or else of the campaign. */
export const sweepPars: Sweep = (seeds, files) => {
  const levels = (files.length > 0 ? files.map(readSet) : BOOKS).flatMap((set) => set.levels);
  const pars = levels.map((level): [string, string] => {
    const times = seeds.map((seed) => play(BRICKS_2, level, seed, PLAIN).inFlight);
    return [level.name, `${Math.ceil(quantile(times, SHARE) / ROUND_SECONDS) * ROUND_SECONDS}`];
  });
  return { passed: true, figures: Object.fromEntries(pars) };
};
