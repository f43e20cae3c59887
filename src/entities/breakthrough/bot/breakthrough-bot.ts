// Between arenas it plays as the climb's bots do. In an arena it steers by a cheap forecast.
import type { CommandSource } from '../../../engine/sim/game.ts';
import { Random } from '../../../engine/sim/random.ts';
import { secondsToTicks } from '../../../engine/sim/units.ts';
import { createClimbBot, Hand, misjudge, type HandSkill } from '../../climb/bot/index.ts';
import type { BreakthroughGame } from '../breakthrough-game.ts';
import type { PerkName } from '../kinds.ts';
import { notebookPilot } from './notebook-pilot.ts';
import { pick } from './picker.ts';
import { PLANS } from './plans.ts';
import { SKILLS } from './skills.ts';
import { chaseHeaders, withFooting, type Tactic } from './tactics.ts';

/** For rules with no notebook. */
const HANDS = { skilled: { ...SKILLS.skilled, placeError: 0 }, sloppy: SKILLS.sloppy };
const MISJUDGEMENT_TICKS = secondsToTicks(0.5);
/** Long enough for a watcher to read the offer. */
const PONDER_TICKS = secondsToTicks(1);

export interface BreakthroughBotOptions {
  readonly skill?: keyof typeof SKILLS;
  /** Where to stand, under rules with no stars or attacks to weigh. */
  readonly tactic?: Tactic;
  /** The perks that it wants, the most wanted first. With none, it picks at random, as the sloppy bot does by default. */
  readonly plan?: readonly PerkName[];
  /** By default only the skilled bot dives. */
  readonly dives?: boolean;
}

/** The skilled bot's plan under rules with no notebook. */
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

function usualPlan({ rules, seed }: BreakthroughGame): readonly PerkName[] {
  const plans = Object.values(PLANS);
  return (rules.notebook && plans[seed % plans.length]) ?? FAVOURITES;
}

export function createBreakthroughBot(
  game: BreakthroughGame,
  {
    skill = 'skilled',
    tactic = chaseHeaders,
    plan = skill === 'skilled' ? usualPlan(game) : [],
    dives = SKILLS[skill].dives,
  }: BreakthroughBotOptions = {},
): CommandSource {
  const random = new Random(game.seed + 1);
  let pilot: CommandSource | undefined;
  let pilotedPhase = '';
  let pondered = 0;
  return () => {
    if (game.state === 'choosing') {
      return ++pondered % PONDER_TICKS === 0 ? { choose: pick(game, plan, random) } : {};
    }
    const { phase } = game.arena;
    if (phase !== pilotedPhase) {
      pilotedPhase = phase;
      if (phase === 'ahead') pilot = createClimbBot(game.climb, { skill });
      else if (phase !== 'fighting') pilot = undefined;
      else if (game.rules.stay) pilot = notebookPilot(game, { ...SKILLS[skill], dives }, random);
      else pilot = arenaPilot(game, HANDS[skill], tactic, random);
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
