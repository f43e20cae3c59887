// Between arenas it plays as the climb's bots do. In an arena it steers by a cheap forecast.
import type { CommandSource } from '../../../engine/sim/game.ts';
import { Random } from '../../../engine/sim/random.ts';
import { secondsToTicks } from '../../../engine/sim/units.ts';
import { createClimbBot, Hand, misjudge, SLOPPY_HAND, type HandSkill } from '../../climb/bot/index.ts';
import type { BreakthroughGame } from '../breakthrough-game.ts';
import type { PerkName } from '../kinds.ts';
import { chaseHeaders, withFooting, type Tactic } from './tactics.ts';

const SKILLS = {
  skilled: { delayTicks: 0, placeError: 0, easingDistance: 24 },
  sloppy: SLOPPY_HAND,
} satisfies Record<string, HandSkill>;
const MISJUDGEMENT_TICKS = secondsToTicks(0.5);
/** Long enough for a watcher to read the offer. */
const PONDER_TICKS = secondsToTicks(1);

export interface BreakthroughBotOptions {
  readonly skill?: keyof typeof SKILLS;
  readonly tactic?: Tactic;
}

/** The skilled bot takes the first of these that is offered. Otherwise a bot picks at random. */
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
  if (offer.length === 0) return 0;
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
      else pilot = phase === 'fighting' ? arenaPilot(game, SKILLS[skill], tactic, random) : undefined;
    }
    return pilot?.() ?? {};
  };
}

function arenaPilot(game: BreakthroughGame, skill: HandSkill, tactic: Tactic, random: Random): CommandSource {
  const hand = new Hand(game.hopper, skill);
  let misjudgement = 0;
  return () => {
    if (game.tick % MISJUDGEMENT_TICKS === 0) misjudgement = misjudge(random, skill.placeError);
    const stance = { x: hand.expectedX(game.climb.wind), delay: skill.delayTicks };
    const goal = withFooting(game, stance, tactic(game, stance) + misjudgement);
    return hand.delay({ steer: hand.steerToward(stance.x, goal) });
  };
}
