import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { perTick, secondsToTicks, TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import type { DuelRules } from '../../duel/duel-rules.ts';
import { bomb, scissors, weight, whirl } from '../../duel/pranks.ts';
import { grace } from '../../effects/hopper-effects.ts';
import { arc } from '../../rise.ts';
import type { Tier } from '../pattern.ts';
import type { Theme } from '../theme.ts';
import { DUEL_1 } from '../v1/duel.ts';
import { ARCADE_2 } from './arcade.ts';
import { THEMES } from './themes/index.ts';

const { hopper, course, dive } = ARCADE_2;

const bare = ({ gap, platforms = [] }: Tier): Tier => ({
  gap,
  platforms: platforms.map(([kind, x]) => [kind, x]),
});

/** Its platforms and its rule. The only enemy is the other player. */
const withoutMonsters = (theme: Theme): Theme => ({
  ...theme,
  monsters: [],
  patterns: theme.patterns.map((pattern) => ({ ...pattern, tiers: pattern.tiers.map(bare) })),
});

const [FIRST_THEME, ...OTHER_THEMES] = THEMES;

export const DUEL_2 = deepFreeze<DuelRules>({
  mode: 'duel',
  version: 2,
  roundsToWin: 3,
  countdown: { beats: 3, beatTicks: secondsToTicks(0.64), firstLeadTicks: secondsToTicks(2) },
  cheerTicks: secondsToTicks(2),
  themes: [withoutMonsters(FIRST_THEME), ...OTHER_THEMES.map(withoutMonsters)],
  climb: {
    ...DUEL_1,
    version: 2,
    cameraLine: 690,
    hopper,
    specialPlatforms: [],
    // It throws a hopper above the leader, so that a lost heart is also a way back.
    rescue: { rise: arc(820, hopper.gravity), effect: grace(secondsToTicks(1.8)), isFreeInGrace: true },
    dive: dive && { ...dive, bounce: 1.1 },
    course: {
      ...course,
      // High enough for every theme's platforms.
      headStart: 12_000,
      startGaps: { min: 70, max: 115 },
      finalGaps: { min: 110, max: 190 },
      finalHeight: 60_000,
      spares: { chance: 0.9, untilHeight: 60_000, margin: 50 },
    },
  },
  headBounce: { reach: 58, bounce: 1, diveBounce: 1.3 },
  jostle: { inset: 36, speed: perTick(200) },
  catchUp: { behind: 400, bounce: 1.5, ticks: secondsToTicks(0.9) },
  balloons: {
    size: 76,
    firstTick: secondsToTicks(1.6),
    periodTicks: secondsToTicks(3.2),
    speed: perTick(230),
    holdTicks: secondsToTicks(3),
  },
  pranks: [
    weight({
      size: 120,
      warningTicks: secondsToTicks(1.2),
      aimTicks: secondsToTicks(0.6),
      speed: perTick(2500),
      flatJump: 0.5,
      flatTicks: secondsToTicks(2),
    }),
    scissors({ size: 60, warningTicks: secondsToTicks(0.9), steps: 3, goneTicks: secondsToTicks(2) }),
    whirl({ size: 100, warningTicks: secondsToTicks(1.2), dizzyTicks: secondsToTicks(2.5) }),
    bomb({
      size: 56,
      warningTicks: secondsToTicks(0.4),
      ticks: secondsToTicks(5),
      restTicks: secondsToTicks(0.9),
    }),
  ],
  ink: { fromTick: secondsToTicks(28), speed: perTick(250), gain: perTick(40) / TICKS_PER_SECOND },
});
