import { isOver } from '../../src/engine/sim/game.ts';
import { TICKS_PER_SECOND } from '../../src/engine/sim/units.ts';
import { CAMPAIGN } from '../../src/entities/bricks/levels/campaign.ts';
import type { Mode } from '../../src/entities/catalog.ts';
import { withOutcome } from '../../src/entities/progress/outcome.ts';
import { starsGained } from '../../src/entities/progress/purse.ts';
import { RunTally } from '../../src/entities/progress/run-tally.ts';
import { SAVE_FORMAT, type Save } from '../../src/entities/progress/save.ts';
import { WARES } from '../../src/entities/progress/wares.ts';
import { createBot, createGame } from '../../src/headless.ts';
import { quantile, type Sweep } from './sweep.ts';

const SOLO_MODES = ['arcade', 'breakthrough', 'bricks', 'classic'] as const;
const MAX_TICKS = 300 * TICKS_PER_SECOND;
/** A stranger's first runs are short: these are cut off after so many seconds. */
const FIRST_RUNS = [30, 45, 60, 60, 60];
const GOAL_RUNS = { least: 2, most: 3 };

/** One run by the sloppy bot, entered in `save`. */
function play(save: Save, mode: Mode, seed: number, maxTicks = MAX_TICKS) {
  const level = mode === 'bricks' ? { level: CAMPAIGN[seed % CAMPAIGN.length] } : {};
  const game = createGame({ mode, seed, rules: 'newest', ...level });
  const bot = createBot(game, { skill: 'sloppy' });
  const plan = { mode, seed, rules: 1, id: `${seed}`, at: 0 };
  const tally = new RunTally(save, game, plan, { table: mode, totals: [] });
  while (!isOver(game) && game.tick < maxTicks) tally.observe(game.step(bot()));
  const outcome = tally.outcome({ isRanked: false, isTallied: true });
  const minutes = game.tick / TICKS_PER_SECOND / 60;
  return { save: withOutcome(save, plan.id, outcome), rate: (outcome.pay?.stars ?? 0) / minutes };
}

/** The stars that a stranger has after each of their first runs of Arcade. */
function firstRuns(seed: number): number[] {
  let save = SAVE_FORMAT.empty;
  return FIRST_RUNS.map((seconds, run) => {
    ({ save } = play(save, 'arcade', seed * 100 + run, seconds * TICKS_PER_SECOND));
    return starsGained(save);
  });
}

export const sweepPurse: Sweep = (seeds) => {
  const strangers = seeds.map(firstRuns);
  const stars = FIRST_RUNS.map((_, run) =>
    quantile(
      strangers.map((gained) => gained[run] ?? 0),
      0.5,
    ),
  );
  const prices = WARES.map(({ price }): number => price);
  const firstBuy = stars.findIndex((gained) => gained >= Math.min(...prices)) + 1;
  const rates = SOLO_MODES.map((mode): [string, string] => [
    `Stars a minute in ${mode}`,
    quantile(
      seeds.map((seed) => play(SAVE_FORMAT.empty, mode, seed).rate),
      0.5,
    ).toFixed(0),
  ]);
  return {
    passed: firstBuy >= GOAL_RUNS.least && firstBuy <= GOAL_RUNS.most,
    figures: {
      ...Object.fromEntries(rates),
      "A stranger's stars after each run": stars.join(', '),
      'Runs to the first purchase': `${firstBuy}`,
      'The whole shop': `${prices.reduce((total, price) => total + price)} stars`,
    },
  };
};
