import * as v from 'valibot';
import type { ModeRules, RulesVersion } from '../mode.ts';
import { ClimbGame } from './climb-game.ts';
import { viewCourse } from './course/course.ts';
import { ARCADE_1 } from './rules/v1/arcade.ts';
import { CLASSIC_1 } from './rules/v1/classic.ts';
import type { ClimbRules } from './rules/climb-rules.ts';
import { ARCADE_2 } from './rules/v2/arcade.ts';
import { isPractice, PracticeStart, rulesFrom } from './start.ts';
import { CLIMB_TOTALS } from './totals.ts';

/** A player who has climbed this far knows the controls. */
const TAUGHT_SCORE = 4000;

export const climbVersion = (rules: ClimbRules): RulesVersion<ClimbGame> => ({
  version: rules.version,
  createGame: (seed, start) => new ClimbGame(rulesFrom(rules, v.parse(PracticeStart, start)), seed),
  generateCourse: (seed, height) => viewCourse(rules, seed, height),
});

const SOLO: Omit<ModeRules<ClimbGame>, 'versions'> = {
  players: 1,
  totals: CLIMB_TOTALS,
  credit({ score }, { start = {} }) {
    const isWhole = !isPractice(v.parse(PracticeStart, start));
    return { isRanked: isWhole, isTallied: isWhole, isTaught: score >= TAUGHT_SCORE };
  },
};

export const ARCADE_MODE: ModeRules<ClimbGame> = {
  ...SOLO,
  versions: [climbVersion(ARCADE_1), climbVersion(ARCADE_2)],
  startOptions: Object.keys(PracticeStart.entries),
};
export const CLASSIC_MODE: ModeRules<ClimbGame> = { ...SOLO, versions: [climbVersion(CLASSIC_1)] };
