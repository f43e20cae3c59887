import * as v from 'valibot';
import { Count } from '../../engine/sim/stored-format.ts';
import type { ModeRules, RulesVersion } from '../mode.ts';
import type { RunPlan } from '../progress/run-plan.ts';
import { campaignStarKey, setStarKey, starsEarned } from '../progress/stars.ts';
import { BricksGame } from './bricks-game.ts';
import { checkLevel } from './check-level.ts';
import { featsOf } from './feats.ts';
import { BOTH_BOOKS, CAMPAIGN } from './levels/campaign.ts';
import { levelFromLink } from './levels/level-link.ts';
import type { Level } from './levels/level.ts';
import type { BricksRules } from './rules/bricks-rules.ts';
import { BRICKS_1 } from './rules/v1/bricks.ts';
import { BRICKS_2 } from './rules/v2/bricks.ts';
import { BRICKS_TOTALS, HEAT_TABLE } from './totals.ts';

/** With neither level, the whole first book is one game. The page plays a level at a time. */
export const BricksStart = v.object({
  /** A level of the two books, from 0. */
  campaign: v.optional(v.pipe(Count, v.ltValue(BOTH_BOOKS.length))),
  /** Any other level: as a link's text where it is stored or sent, or as a `Level` from a program. */
  level: v.optional(v.unknown()),
  /** What the levels before it left. */
  carried: v.optional(
    v.object({ hearts: v.pipe(Count, v.minValue(1)), score: v.pipe(Count, v.safeInteger()) }),
  ),
});

export const BricksSeries = v.object({
  /** The library's set that the level is from, and its place there, from 0. */
  set: v.optional(v.object({ id: v.string(), index: Count })),
  isTest: v.optional(v.boolean()),
});

/** The parts of a plan that are this mode's own. */
export const bricksPlanOf = ({ start = {}, series = {} }: Pick<RunPlan, 'start' | 'series'>) => ({
  ...v.parse(BricksStart, start),
  ...v.parse(BricksSeries, series),
});

function levelsOf(
  { campaign, level }: v.InferOutput<typeof BricksStart>,
  rules: BricksRules,
): readonly Level[] {
  const withPar = (own: Level): Level => ({
    ...own,
    parSeconds: rules.pace?.pars[own.name] ?? own.parSeconds,
  });
  if (campaign !== undefined) return BOTH_BOOKS.slice(campaign, campaign + 1).map(withPar);
  if (level === undefined) return CAMPAIGN.map(withPar);
  return [typeof level === 'string' ? levelFromLink(level) : checkLevel(level)];
}

const bricksVersion = (rules: BricksRules): RulesVersion<BricksGame> => ({
  version: rules.version,
  ...(rules.pace && { table: HEAT_TABLE }),
  createGame(seed, data) {
    const start = v.parse(BricksStart, data);
    return new BricksGame(rules, seed, levelsOf(start, rules), start.carried);
  },
});

export const BRICKS_MODE: ModeRules<BricksGame> = {
  players: 1,
  versions: [bricksVersion(BRICKS_1), bricksVersion(BRICKS_2)],
  startOptions: Object.keys(BricksStart.entries),
  totals: BRICKS_TOTALS,
  credit(game, plan) {
    const { campaign, carried, set } = bricksPlanOf(plan);
    const key = campaign === undefined ? set && setStarKey(set.id, set.index) : campaignStarKey(game.level);
    const stars = game.state === 'won' ? starsEarned(game.level, game) : undefined;
    return {
      // Only the campaign is the same for everyone. In a race, the points carried in may be the rival's.
      isRanked: campaign !== undefined && (!carried || plan.follows !== undefined),
      isTallied: key !== undefined,
      feats: featsOf(game),
      stars: key && stars ? { [key]: Object.values(stars).filter(Boolean).length } : undefined,
    };
  },
};
