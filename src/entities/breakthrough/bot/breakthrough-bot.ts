// The climb's bots climb. In an arena a cheap forecast takes over.
import type { Command } from '../../../engine/sim/command.ts';
import type { CommandSource } from '../../../engine/sim/game.ts';
import { Random } from '../../../engine/sim/random.ts';
import { clamp, wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, secondsToTicks } from '../../../engine/sim/units.ts';
import { createClimbBot } from '../../climb/bot/climb-bot.ts';
import type { BreakthroughGame } from '../breakthrough-game.ts';
import type { PerkName } from '../kinds.ts';
import { chaseHeaders, withFooting, type Tactic } from './tactics.ts';

/** `error` is the standard deviation of where it thinks its goal is, in pixels. */
const SKILLS = {
  skilled: { delay: 0, error: 0, easing: 24 },
  sloppy: { delay: secondsToTicks(0.2), error: 45, easing: 50 },
};
const MISJUDGEMENT_TICKS = secondsToTicks(0.5);
/** Long enough for a watcher to read the offer. */
const PONDER_TICKS = secondsToTicks(1);

export interface BreakthroughBotOptions {
  readonly skill?: keyof typeof SKILLS;
  readonly tactic?: Tactic;
}

/** What a skilled bot takes first. Of other offers, and a sloppy one always, it takes any. */
const FAVOURITES: readonly PerkName[] = [
  'split-header',
  'chain-lightning',
  'heavy-ball',
  'hard-header',
  'sharp-eye',
  'blotter',
  'explosive-landing',
  'slow-ink',
  'extra-ball',
];

function pick({ offer }: BreakthroughGame, favourites: readonly PerkName[], random: Random): number {
  const wanted = favourites.find((name) => offer.includes(name));
  return wanted ? offer.indexOf(wanted) : random.integer(0, offer.length - 1);
}

export function createBreakthroughBot(
  game: BreakthroughGame,
  { skill = 'skilled', tactic = chaseHeaders }: BreakthroughBotOptions = {},
): CommandSource {
  const random = new Random(game.seed + 1);
  let pilot: CommandSource | undefined;
  let pilotedPhase = '';
  let pondered = 0;
  return () => {
    if (game.state === 'choosing') {
      return ++pondered % PONDER_TICKS === 0
        ? { choose: pick(game, skill === 'skilled' ? FAVOURITES : [], random) }
        : {};
    }
    const { phase } = game.arena;
    if (phase !== pilotedPhase) {
      pilotedPhase = phase;
      if (phase === 'ahead') pilot = createClimbBot(game.climb, { skill });
      else pilot = phase === 'fighting' ? fighter(game, SKILLS[skill], tactic, random) : undefined;
    }
    return pilot?.() ?? {};
  };
}

function fighter(
  game: BreakthroughGame,
  { delay, error, easing }: (typeof SKILLS)['skilled'],
  tactic: Tactic,
  random: Random,
): CommandSource {
  const { hopper, climb } = game;
  const { steerSpeed } = hopper.rules;
  const pending: Command[] = Array.from({ length: delay }, () => ({}));
  let misjudgement = 0;
  return () => {
    if (game.tick % MISJUDGEMENT_TICKS === 0) {
      misjudgement = 2 * error * (random.next() + random.next() + random.next() - 1.5);
    }
    const x = pending.reduce((sum, { steer = 0 }) => sum + steer * steerSpeed + climb.wind, hopper.x);
    const stance = { x, delay };
    const goal = withFooting(game, stance, tactic(game, stance) + misjudgement);
    pending.push({ steer: clamp(wrappedOffset(x, goal, PAGE_WIDTH) / easing, -1, 1) });
    return pending.shift() ?? {};
  };
}
