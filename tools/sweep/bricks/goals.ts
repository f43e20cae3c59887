// How long a level takes a player who returns every ball without aiming, and how much aiming saves.
import { PLAIN } from '../../../src/entities/bricks/bot/bricks-bot.ts';
import { versionOf } from '../../../src/entities/bricks/levels/level.ts';
import type { BricksRules } from '../../../src/entities/bricks/rules/bricks-rules.ts';
import { quantile, type Sweep } from '../sweep.ts';
import { BOOKS, play, readSet, type LevelSet, type Played } from './play.ts';

const GOAL = { median: { least: 40, most: 75 }, ninthTenth: 130, finale: 10, faster: 0.25, stall: 30 };
/** It differs from the plain player in nothing else. */
const AIMING = { ...PLAIN, aims: true };

interface Games {
  readonly plain: readonly Played[];
  readonly aimed: readonly Played[];
}

function playSet(rules: BricksRules, { levels }: LevelSet, seeds: readonly number[]): Games {
  const known = levels.filter((level) => versionOf(level) <= rules.version);
  const [plain = [], aimed = []] = [PLAIN, AIMING].map((habits) =>
    known.flatMap((level) => seeds.map((seed) => play(rules, level, seed, habits))),
  );
  return { plain, aimed };
}

function figuresOf({ plain, aimed }: Games) {
  const at = (
    games: readonly Played[],
    share: number,
    field: 'seconds' | 'finale' | 'stall' = 'seconds',
  ): number =>
    quantile(
      games.map((game) => game[field]),
      share,
    );
  const total = (field: 'helped' | 'broken'): number => plain.reduce((sum, game) => sum + game[field], 0);
  return {
    games: plain.length,
    median: at(plain, 0.5),
    ninthTenth: at(plain, 0.9),
    longest: plain.reduce((a, b) => (b.seconds > a.seconds ? b : a)),
    aimed: at(aimed, 0.5),
    faster: at(plain, 0.5) / at(aimed, 0.5) - 1,
    finale: at(plain, 1, 'finale'),
    stall: at([...plain, ...aimed], 1, 'stall'),
    helped: total('helped') / total('broken'),
    allEnd: [...plain, ...aimed].every(({ isWon }) => isWon),
  };
}

type Figures = ReturnType<typeof figuresOf>;

const describe = ({ games, median, ninthTenth, longest, aimed, faster, finale }: Figures): string =>
  `${games} games, median ${median.toFixed(0)} s, nine in ten under ${ninthTenth.toFixed(0)} s, ` +
  `longest ${longest.seconds.toFixed(0)} s (${JSON.stringify(longest.name)}, seed ${longest.seed}), ` +
  `finale at most ${finale.toFixed(1)} s; aiming ${aimed.toFixed(0)} s, ${(100 * faster).toFixed(0)}% faster`;

/** A set of small levels may be quicker than the goal, but none may be slower. */
const isBrisk = ({ median, ninthTenth, finale }: Figures): boolean =>
  median <= GOAL.median.most && ninthTenth < GOAL.ninthTenth && finale <= GOAL.finale;

export const sweepBricks =
  (rules: BricksRules): Sweep =>
  (seeds, files) => {
    const sets = [...BOOKS, ...files.map(readSet)]
      .map((set) => ({ title: set.title, ...playSet(rules, set, seeds) }))
      .filter(({ plain }) => plain.length > 0);
    const all = figuresOf({
      plain: sets.flatMap(({ plain }) => plain),
      aimed: sets.flatMap(({ aimed }) => aimed),
    });
    const hasPace =
      sets.map(figuresOf).every(isBrisk) && all.median >= GOAL.median.least && all.faster >= GOAL.faster;
    return {
      // Rules 1 promise only that every level ends.
      passed: all.allEnd && all.stall < GOAL.stall && (hasPace || !rules.pace),
      figures: {
        ...Object.fromEntries(sets.map((set) => [set.title, describe(figuresOf(set))])),
        All: describe(all),
        'Bricks broken by the help': `${(100 * all.helped).toFixed(1)}%`,
        'Longest time without a broken brick or a hurt guardian': `${all.stall.toFixed(0)} s`,
      },
    };
  };
