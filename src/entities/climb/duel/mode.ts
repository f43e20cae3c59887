import * as v from 'valibot';
import type { ModeRules, RulesVersion } from '../../mode.ts';
import type { ClimbGame } from '../climb-game.ts';
import { viewCourse } from '../course/course.ts';
import { climbVersion } from '../mode.ts';
import { DUEL_1 } from '../rules/v1/duel.ts';
import { DUEL_2 } from '../rules/v2/duel.ts';
import type { DuelRules } from './duel-rules.ts';
import { featOfBeating, STRENGTHS } from './kinds.ts';
import { Match } from './match.ts';

/** Under rules 1, a Duel is a single climb. */
export type Duel = ClimbGame | Match;

const DuelStart = v.object({ bot: v.optional(v.picklist(STRENGTHS)) });

const matchVersion = (rules: DuelRules): RulesVersion<Match> => ({
  version: rules.version,
  createGame: (seed, start) => new Match(rules, seed, v.parse(DuelStart, start).bot),
  generateCourse(seed, height) {
    const { climb } = new Match(rules, seed);
    return viewCourse(climb.rules, climb.seed, height);
  },
});

export const DUEL_MODE: ModeRules<Duel> = {
  players: 2,
  versions: [climbVersion(DUEL_1), matchVersion(DUEL_2)],
  startOptions: Object.keys(DuelStart.entries),
  totals: [],
  credit(game) {
    // Between friends, nobody can tell whose the save is.
    if (!(game instanceof Match) || game.opponent === 'friend') return { isRanked: false, isTallied: false };
    const feats = game.winner === 0 ? { [featOfBeating(game.opponent)]: 1 } : undefined;
    return { isRanked: false, isTallied: true, feats };
  },
};
