import { sum } from 'simple-statistics';
import { TICKS_PER_SECOND } from '../../../src/engine/sim/units.ts';
import { createBot, createGame } from '../../../src/headless.ts';
import { quantile, type Report, type Sweep } from '../sweep.ts';

const GOAL_HEIGHT = 60_000;
/** Ends the run of a bot that is stuck, or too good. */
const MAX_TICKS = 600 * TICKS_PER_SECOND;
const MEDIAN_RUN_SECONDS = { min: 60, max: 180 };
const EARLY_END = { seconds: 15, share: 0.05 };
const CURVE_SECONDS = [15, 30, 60, 90, 120, 150, 180, 240, 300];

function play(seed: number, skill: 'skilled' | 'sloppy', goal: number) {
  const game = createGame({ mode: 'arcade', seed });
  const bot = createBot(game, { skill });
  let slowestMs = 0;
  let isHurt = false;
  let cause = 'still playing';
  while (game.state === 'playing' && game.score < goal && game.tick < MAX_TICKS) {
    const before = performance.now();
    const command = bot();
    slowestMs = Math.max(slowestMs, performance.now() - before);
    for (const event of game.step(command)) {
      isHurt ||= event.type === 'hurt';
      if ('cause' in event) cause = event.cause;
    }
  }
  return { seed, score: game.score, seconds: game.tick / TICKS_PER_SECOND, isHurt, cause, slowestMs };
}

function sweepSkilled(seeds: readonly number[]): Report {
  const before = performance.now();
  const runs = seeds.map((seed) => play(seed, 'skilled', GOAL_HEIGHT));
  const wallSeconds = (performance.now() - before) / 1000;
  const missed = runs.filter((run) => run.score < GOAL_HEIGHT || run.isHurt).map((run) => run.seed);
  const seconds = runs.map((run) => run.seconds);
  const slowestMs = runs.map((run) => run.slowestMs);
  return {
    passed: missed.length === 0,
    figures: {
      [`Skilled: reached ${GOAL_HEIGHT} px unhurt`]: `${runs.length - missed.length} of ${runs.length}`,
      'Skilled: seeds that missed': missed.join(', ') || 'none',
      'Skilled: median time to get there': `${quantile(seconds, 0.5).toFixed(0)} s of play`,
      'Skilled: speed of bot and rules': `${(sum(seconds) / wallSeconds).toFixed(0)} × real time`,
      'Skilled: slowest decision of a run': `median ${quantile(slowestMs, 0.5).toFixed(0)} ms, worst ${quantile(slowestMs, 1).toFixed(0)} ms`,
    },
  };
}

function sweepSloppy(seeds: readonly number[]): Report {
  const runs = seeds.map((seed) => play(seed, 'sloppy', Infinity));
  const seconds = runs.map((run) => run.seconds);
  const scores = runs.map((run) => run.score);
  const causes = runs.map((run) => run.cause).sort();
  const median = quantile(seconds, 0.5);
  const shareEndedBy = (limit: number): number => seconds.filter((time) => time < limit).length / runs.length;
  const alive = (limit: number): string => `${limit} s ${(100 - 100 * shareEndedBy(limit)).toFixed(1)}%`;
  const tally = (cause: string): string => `${cause} ${causes.filter((one) => one === cause).length}`;
  return {
    passed:
      median >= MEDIAN_RUN_SECONDS.min &&
      median <= MEDIAN_RUN_SECONDS.max &&
      shareEndedBy(EARLY_END.seconds) < EARLY_END.share,
    figures: {
      'Sloppy: median run': `${median.toFixed(0)} s, ${quantile(scores, 0.5)} px`,
      'Sloppy: still playing after': CURVE_SECONDS.map(alive).join(', '),
      'Sloppy: endings': [...new Set(causes)].map(tally).join(', '),
    },
  };
}

export const sweepArcade1: Sweep = (seeds) => {
  const [skilled, sloppy] = [sweepSkilled(seeds), sweepSloppy(seeds)];
  return { passed: skilled.passed && sloppy.passed, figures: { ...skilled.figures, ...sloppy.figures } };
};
