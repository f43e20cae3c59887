import type { CommandSource } from '../../../src/engine/sim/game.ts';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../src/engine/sim/units.ts';
import { createClimbBot } from '../../../src/entities/climb/bot/climb-bot.ts';
import type { HandSkill } from '../../../src/entities/climb/bot/hand.ts';
import { sloppyBot } from '../../../src/entities/climb/bot/sloppy-bot.ts';
import { ClimbGame } from '../../../src/entities/climb/climb-game.ts';
import type { HurtCause } from '../../../src/entities/climb/events.ts';
import { ARCADE_2 } from '../../../src/entities/climb/rules/v2/arcade.ts';
import { rulesFrom, type PracticeStart } from '../../../src/entities/climb/start.ts';

/** A practised player's, which is good enough to go for stars. */
const STEADY_HAND: HandSkill = { delayTicks: secondsToTicks(0.12), placeError: 20, easingDistance: 40 };
const SWEEP_TICKS = secondsToTicks(0.7);
/** Ends the run of a bot that is stuck, or too good. */
const MAX_TICKS = secondsToTicks(600);

const sloppy = (game: ClimbGame): CommandSource => createClimbBot(game, { skill: 'sloppy' });
const sloppyWith =
  (fire: boolean) =>
  (game: ClimbGame): CommandSource => {
    const bot = sloppy(game);
    return () => ({ ...bot(), fire });
  };

const PLAYERS = {
  skilled: (game: ClimbGame) => createClimbBot(game),
  sloppy,
  'holding fire': sloppyWith(true),
  'never firing': sloppyWith(false),
  safe: (game: ClimbGame) => sloppyBot(game, game.leader, { hand: STEADY_HAND, isDaring: false }),
  daring: (game: ClimbGame) => sloppyBot(game, game.leader, { hand: STEADY_HAND, isDaring: true }),
  blind:
    (game: ClimbGame): CommandSource =>
    () => ({ steer: Math.floor(game.tick / SWEEP_TICKS) % 2 ? 1 : -1, fire: true }),
};

export type PlayerName = keyof typeof PLAYERS;

export interface Run {
  readonly seed: number;
  readonly score: number;
  readonly seconds: number;
  readonly stars: number;
  readonly flights: number;
  readonly worlds: number;
  readonly finaleSeconds: number;
  /** A broken shield is a hit, but costs no heart. */
  readonly hits: number;
  readonly hurts: readonly { readonly cause: HurtCause; readonly seconds: number }[];
}

/** So many that no run ends before its height is reached. */
export const ENDLESS_HEARTS = 50;

export interface Limits extends PracticeStart {
  readonly height?: number;
  readonly hearts?: number;
}

export function play(
  player: PlayerName,
  seed: number,
  { height = Infinity, hearts, ...start }: Limits = {},
): Run {
  const game = new ClimbGame(rulesFrom(ARCADE_2, start), seed);
  if (hearts) game.leader.hearts = game.leader.maxHearts = hearts;
  const bot = PLAYERS[player](game);
  const hurts = [];
  let [flights, hits, finaleTicks] = [0, 0, 0];
  while (game.state === 'playing' && game.score < height && game.tick < MAX_TICKS) {
    for (const event of game.step(bot())) {
      if (event.type === 'hurt') hurts.push({ cause: event.variant, seconds: game.tick / TICKS_PER_SECOND });
      if (event.type === 'hurt' || event.type === 'shield-broke') hits++;
      if (event.type === 'meter-filled') flights++;
    }
    if (game.finale) finaleTicks++;
  }
  return {
    seed,
    score: game.score,
    seconds: game.tick / TICKS_PER_SECOND,
    stars: game.starsCaught,
    worlds: game.itinerary.index + 1,
    finaleSeconds: finaleTicks / TICKS_PER_SECOND,
    flights,
    hits,
    hurts,
  };
}

/** Hearts lost to each cause in an average run, the most first. */
export function describeHurts(runs: readonly Run[]): string {
  const causes = runs.flatMap(({ hurts }) => hurts.map(({ cause }) => cause));
  return [...new Set(causes)]
    .map((cause) => ({ cause, count: causes.filter((one) => one === cause).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ cause, count }) => `${cause} ${(count / runs.length).toFixed(2)}`)
    .join(', ');
}

/** The runs that fell short of `height` or lost a heart, with why. */
export const describeMisses = (runs: readonly Run[], height: number): string[] =>
  runs
    .filter(({ score, hurts }) => score < height || hurts.length > 0)
    .map(({ seed, score, hurts }) => `seed ${seed} (${hurts[0]?.cause ?? `stuck at ${score} px`})`);
