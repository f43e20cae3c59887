// One day's Daily, tried as often as a keen player would.
import { isOver, type CommandSource } from '../../../src/engine/sim/game.ts';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../src/engine/sim/units.ts';
import { createBreakthroughBot } from '../../../src/entities/breakthrough/bot/breakthrough-bot.ts';
import { PLANS } from '../../../src/entities/breakthrough/bot/plans.ts';
import type { BreakthroughGame } from '../../../src/entities/breakthrough/breakthrough-game.ts';
import { BREAKTHROUGH_MODE } from '../../../src/entities/breakthrough/mode.ts';
import { createClimbBot } from '../../../src/entities/climb/bot/climb-bot.ts';
import { ClimbGame } from '../../../src/entities/climb/climb-game.ts';
import { ARCADE_MODE } from '../../../src/entities/climb/mode.ts';
import { hasStages, medalOf, rankOf, type Medal, type Prize } from '../../../src/entities/daily/medals.ts';
import { isClimbTwist, twistOf } from '../../../src/entities/daily/twists.ts';
import { gameOf } from '../../../src/entities/mode.ts';
import { dailyRun } from '../../../src/entities/progress/daily.ts';
import { starHunter } from './star-hunter.ts';

export const MOST_TRIES = 20;
/** Ends the run of a bot that is stuck. */
const MAX_TICKS = secondsToTicks(400);
/** Each try begins this much later than the last, and so plays out differently. */
const HESITATION_TICKS = 7;

type Player = (game: ClimbGame | BreakthroughGame, attempt: number) => CommandSource;

const plans = Object.values(PLANS);

const skilled: Player = (game, attempt) =>
  game instanceof ClimbGame
    ? createClimbBot(game)
    : createBreakthroughBot(game, { plan: plans[attempt % plans.length] });
const goldSeeker: Player = (game, attempt) =>
  game instanceof ClimbGame ? starHunter(game, attempt) : skilled(game, attempt);
const sloppy: Player = (game) =>
  game instanceof ClimbGame
    ? createClimbBot(game, { skill: 'sloppy' })
    : createBreakthroughBot(game, { skill: 'sloppy' });

export interface Try {
  readonly medal: Medal;
  /** Of play, without the menus. */
  readonly seconds: number;
  /** Its score or stars, over what gold takes. */
  readonly shareOfGold: number;
}

function playOnce(day: string, player: Player, attempt: number): Try {
  const run = dailyRun(day);
  const game = run.mode === 'arcade' ? gameOf(ARCADE_MODE, run) : gameOf(BREAKTHROUGH_MODE, run);
  if (!hasStages(game)) throw new Error(`The Daily of ${day} has no finish.`);
  for (let tick = 0; tick < attempt * HESITATION_TICKS; tick++) game.step();
  const bot = player(game, attempt);
  let ticks = 0;
  while (!isOver(game) && game.tick < MAX_TICKS) {
    if (game.state === 'playing') ticks++;
    game.step(bot());
  }
  const { of, least } = game.stages.gold;
  return { medal: medalOf(game), seconds: ticks / TICKS_PER_SECOND, shareOfGold: game[of] / least };
}

export const wins = (prize: Prize, { medal }: Try): boolean => rankOf(medal) >= rankOf(prize);

function tryFor(prize: Prize, day: string, player: Player): Try[] {
  const tries: Try[] = [];
  while (tries.length < MOST_TRIES && !tries.some((one) => wins(prize, one)))
    tries.push(playOnce(day, player, tries.length));
  return tries;
}

/** Each list of tries ends with the first that won what it was after. */
export interface DayReport {
  readonly day: string;
  readonly skilled: readonly Try[];
  readonly forGold: readonly Try[];
  /** A first try, on some days. */
  readonly sloppy: readonly Try[];
  readonly cpuSeconds: number;
}

export function playDay(day: string, hasSloppy: boolean): DayReport {
  const before = process.cpuUsage();
  const forGold = tryFor('gold', day, goldSeeker);
  return {
    day,
    forGold,
    skilled: isClimbTwist(twistOf(day)) ? tryFor('silver', day, skilled) : forGold,
    sloppy: hasSloppy ? [playOnce(day, sloppy, 0)] : [],
    cpuSeconds: process.cpuUsage(before).user / 1e6,
  };
}
