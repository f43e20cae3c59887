import * as v from 'valibot';
import { WALL_TWISTS } from '../daily/twists.ts';
import { dailyCredit } from '../progress/daily.ts';
import type { ModeRules, RulesVersion } from '../mode.ts';
import { BreakthroughGame } from './breakthrough-game.ts';
import { KIT_NAMES } from './kinds.ts';
import type { BreakthroughRules } from './rules/breakthrough-rules.ts';
import { BREAKTHROUGH_1 } from './rules/v1/breakthrough.ts';
import { BREAKTHROUGH_2 } from './rules/v2/breakthrough.ts';
import { twisted } from './rules/v2/twists.ts';
import { BREAKTHROUGH_TOTALS, NOTEBOOK_TABLE, NOTEBOOK_TOTALS } from './totals.ts';
import { featsOf, nextStart } from './progress.ts';

export const LAST_FIRST_WALL = 30;

export const BreakthroughStart = v.object({
  /** The wall to begin with. A run that skips walls is practice, and enters no records. */
  wall: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LAST_FIRST_WALL)), 1),
  year: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  kit: v.optional(v.picklist(KIT_NAMES)),
  /** How many steps of the unlock table are open. All by default. */
  unlocked: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  twist: v.optional(v.picklist(WALL_TWISTS)),
});

const breakthroughVersion = (rules: BreakthroughRules): RulesVersion<BreakthroughGame> => ({
  version: rules.version,
  ...(rules.notebook && {
    table: NOTEBOOK_TABLE,
    totals: NOTEBOOK_TOTALS,
    earnedStart: (save) => nextStart(rules, save),
  }),
  createGame(seed, start) {
    const { wall, twist, ...options } = v.parse(BreakthroughStart, start);
    if (twist && wall > 1) throw new RangeError('A run with a twist begins at the first wall.');
    const game = new BreakthroughGame(twist ? twisted(rules, twist, seed) : rules, seed, wall, options);
    game.grantSkippedPerks();
    return game;
  },
});

export const BREAKTHROUGH_MODE: ModeRules<BreakthroughGame> = {
  players: 1,
  versions: [breakthroughVersion(BREAKTHROUGH_1), breakthroughVersion(BREAKTHROUGH_2)],
  startOptions: Object.keys(BreakthroughStart.entries),
  totals: BREAKTHROUGH_TOTALS,
  credit(game, plan) {
    if (game.stages) return dailyCredit(plan);
    const isWhole = v.parse(BreakthroughStart, plan.start ?? {}).wall === 1;
    return {
      isRanked: isWhole,
      isTallied: isWhole,
      feats: isWhole && game.rules.notebook ? featsOf(game) : undefined,
    };
  },
};
