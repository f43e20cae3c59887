import { TICKS_PER_SECOND } from '../../src/engine/sim/units.ts';
import { createBot, createGame } from '../../src/headless.ts';
import { quantile, type Sweep } from './sweep.ts';

const GOAL_HEIGHT = 60_000;
const GOAL_SHARE = 0.95;
/** Ends the run of a bot that is stuck. */
const MAX_TICKS = 600 * TICKS_PER_SECOND;

function play(seed: number) {
  const game = createGame({ mode: 'classic', seed });
  const bot = createBot(game);
  const startHearts = game.hearts;
  let slowestMs = 0;
  while (game.state === 'playing' && game.score < GOAL_HEIGHT && game.tick < MAX_TICKS) {
    const before = performance.now();
    const command = bot();
    slowestMs = Math.max(slowestMs, performance.now() - before);
    game.step(command);
  }
  const seconds = game.tick / TICKS_PER_SECOND;
  return {
    seed,
    reached: game.score >= GOAL_HEIGHT,
    unhurt: game.hearts === startHearts,
    seconds,
    slowestMs,
  };
}

export const sweepClassic: Sweep = (seeds) => {
  const before = performance.now();
  const runs = seeds.map(play);
  const wallSeconds = (performance.now() - before) / 1000;
  const reached = runs.filter((run) => run.reached);
  const missed = runs.filter((run) => !run.reached).map((run) => run.seed);
  const playedSeconds = runs.reduce((total, run) => total + run.seconds, 0);
  const climbSeconds = reached.map((run) => run.seconds);
  const slowestMs = runs.map((run) => run.slowestMs);
  return {
    passed: reached.length >= GOAL_SHARE * runs.length,
    figures: {
      [`Reached ${GOAL_HEIGHT} px`]: `${reached.length} of ${runs.length}`,
      'With every heart': `${reached.filter((run) => run.unhurt).length} of ${runs.length}`,
      'Seeds that fell short': missed.join(', ') || 'none',
      'Median time to get there': `${quantile(climbSeconds, 0.5).toFixed(0)} s of play`,
      'Speed of bot and rules': `${(playedSeconds / wallSeconds).toFixed(0)} × real time`,
      'Slowest decision of a run': `median ${quantile(slowestMs, 0.5).toFixed(1)} ms, worst ${quantile(slowestMs, 1).toFixed(1)} ms`,
    },
  };
};
