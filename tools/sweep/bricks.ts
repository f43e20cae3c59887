// Each level is a game of its own, with three lives.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { TICKS_PER_SECOND } from '../../src/engine/sim/units.ts';
import { createBricksBot } from '../../src/entities/bricks/bot/bricks-bot.ts';
import { BricksGame } from '../../src/entities/bricks/bricks-game.ts';
import { mustBreak } from '../../src/entities/balls/kinds.ts';
import { CAMPAIGN } from '../../src/entities/bricks/levels/campaign.ts';
import { BRICKS_1 } from '../../src/entities/bricks/rules/v1/bricks.ts';
import { readLevelSet, type Level } from '../../src/headless.ts';
import { quantile, type Report, type Sweep } from './sweep.ts';

const MAX_TICKS = 1200 * TICKS_PER_SECOND;
const MAX_STALL_SECONDS = 30;
const GOAL_SHARE_OF_FILES = 0.9;

function play(level: Level, seed: number) {
  const game = new BricksGame(BRICKS_1, seed, [level]);
  const bot = createBricksBot(game);
  let [broken, lastBreak, longestStall] = [0, 0, 0];
  while (game.state === 'playing' && game.tick < MAX_TICKS) {
    const breaks = game
      .step(bot())
      .filter((event) => event.type === 'brick-broke' && mustBreak(event.variant));
    longestStall = Math.max(longestStall, game.tick - lastBreak);
    broken += breaks.length;
    if (breaks.length > 0) lastBreak = game.tick;
  }
  const { state, livesLost } = game;
  const [seconds, stall] = [game.tick / TICKS_PER_SECOND, longestStall / TICKS_PER_SECOND];
  return { name: level.name, seed, state, livesLost, seconds, stall, broken, helped: game.help.bricksBroken };
}

type Played = ReturnType<typeof play>;

function sweepSet(title: string, levels: readonly Level[], seeds: readonly number[], goal: number): Report {
  const runs = levels.flatMap((level) => seeds.map((seed) => play(level, seed)));
  const total = (of: (run: Played) => number): number => runs.reduce((sum, run) => sum + of(run), 0);
  const worst = (of: (run: Played) => number): string => {
    const run = runs.reduce((a, b) => (of(b) > of(a) ? b : a));
    return `${of(run).toFixed(0)} s (${JSON.stringify(run.name)}, seed ${run.seed})`;
  };
  const ended = total((run) => Number(run.state !== 'playing'));
  const won = total((run) => Number(run.state === 'won'));
  const times = runs.map((run) => run.seconds);
  const [helped, broken] = [total((run) => run.helped), total((run) => run.broken)];
  const lines = [
    `${levels.length} levels × ${seeds.length} seeds`,
    `Ended ${ended} and won ${won} of ${runs.length}, with ${total((run) => run.livesLost)} lives lost`,
    `Seconds of play, by quartile: ${[0.25, 0.5, 0.75].map((share) => quantile(times, share).toFixed(0)).join(', ')}`,
    `Longest game: ${worst((run) => run.seconds)}`,
    `Longest time without a broken brick: ${worst((run) => run.stall)}`,
    `Broken by the help: ${helped} of ${broken} bricks (${((100 * helped) / (broken || 1)).toFixed(1)}%)`,
  ];
  return {
    passed:
      ended === runs.length &&
      won >= goal * runs.length &&
      runs.every((run) => run.stall < MAX_STALL_SECONDS),
    figures: { [title]: lines.join('\n  ') },
  };
}

function sweepFile(path: string, seeds: readonly number[]): Report {
  let levels;
  try {
    ({ levels } = readLevelSet(readFileSync(path, 'utf8')));
  } catch (error) {
    return { passed: false, figures: { [path]: (error as Error).message } };
  }
  return sweepSet(basename(path), levels, seeds, GOAL_SHARE_OF_FILES);
}

export const sweepBricks: Sweep = (seeds, files) => {
  const reports = [sweepSet('Campaign', CAMPAIGN, seeds, 1), ...files.map((path) => sweepFile(path, seeds))];
  return {
    passed: reports.every(({ passed }) => passed),
    figures: Object.fromEntries(reports.flatMap(({ figures }) => Object.entries(figures))),
  };
};
