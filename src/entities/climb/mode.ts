import * as v from 'valibot';
import { CLIMB_TWISTS } from '../daily/twists.ts';
import type { ModeRules, RulesVersion } from '../mode.ts';
import { dailyCredit } from '../progress/daily.ts';
import { ClimbGame } from './climb-game.ts';
import { viewCourse } from './course/course.ts';
import { ARCADE_1 } from './rules/v1/arcade.ts';
import { CLASSIC_1 } from './rules/v1/classic.ts';
import type { ClimbRules } from './rules/climb-rules.ts';
import { ARCADE_2 } from './rules/v2/arcade.ts';
import { raced, twisted } from './rules/v2/twists.ts';
import { isPractice, PracticeStart, rulesFrom } from './start.ts';
import { CLIMB_TOTALS } from './totals.ts';

/** A player who has climbed this far knows the controls. */
const TAUGHT_SCORE = 4000;

const ClimbStart = v.object({
  ...PracticeStart.entries,
  twist: v.optional(v.picklist(CLIMB_TWISTS)),
  isRace: v.optional(v.literal(true)),
});

export const climbVersion = (rules: ClimbRules): RulesVersion<ClimbGame> => ({
  version: rules.version,
  createGame(seed, start) {
    const { twist, isRace, ...practice } = v.parse(ClimbStart, start);
    if ([twist, isRace, isPractice(practice)].filter(Boolean).length > 1)
      throw new RangeError('A run is at most one of a twist, a race and practice.');
    if (isRace) return new ClimbGame(raced(rules, seed), seed);
    return new ClimbGame(twist ? twisted(rules, twist, seed) : rulesFrom(rules, practice), seed);
  },
  generateCourse: (seed, height) => viewCourse(rules, seed, height),
});

const SOLO: Omit<ModeRules<ClimbGame>, 'versions'> = {
  players: 1,
  totals: CLIMB_TOTALS,
  credit({ score, stages }, plan) {
    if (stages) return { ...dailyCredit(plan), isTaught: score >= TAUGHT_SCORE };
    const isWhole = !isPractice(v.parse(PracticeStart, plan.start ?? {}));
    return { isRanked: isWhole, isTallied: isWhole, isTaught: score >= TAUGHT_SCORE };
  },
};

export const ARCADE_MODE: ModeRules<ClimbGame> = {
  ...SOLO,
  versions: [climbVersion(ARCADE_1), climbVersion(ARCADE_2)],
  startOptions: Object.keys(ClimbStart.entries),
};
export const CLASSIC_MODE: ModeRules<ClimbGame> = { ...SOLO, versions: [climbVersion(CLASSIC_1)] };
