// The goals of Breakthrough's rules 2, each with its figure and verdict.
import { PLANS } from '../../../../src/entities/breakthrough/bot/plans.ts';
import { BREAKTHROUGH_2 } from '../../../../src/entities/breakthrough/rules/v2/breakthrough.ts';
import type { Sweep } from '../../sweep.ts';
import { median, percent } from '../play.ts';
import { tryAttacks } from './dodging.ts';
import { playOnAllCores } from './parallel.ts';
import type { Run } from './players.ts';

/** One seed in this many is also used for the search for ways to dodge, which is slow. */
const SEEDS_PER_DODGE = 20;

type Goal = readonly [name: string, figure: string, goal: string, isMet: boolean];

const shareOf = (runs: readonly Run[], which: (run: Run) => boolean): number =>
  runs.filter(which).length / runs.length;
const winsOf = (runs: readonly Run[]): number => shareOf(runs, ({ hasWon }) => hasWon);
const scoreOf = (runs: readonly Run[]): number => median(runs.map(({ score }) => score));
const sumOf = (runs: readonly Run[], of: (run: Run) => number): number =>
  runs.reduce((sum, run) => sum + of(run), 0);

const shareGoal = (name: string, share: number, min: number, max: number): Goal => {
  const range =
    min === 0
      ? `at most ${percent(max)}`
      : max === 1
        ? `at least ${percent(min)}`
        : `${percent(min)} to ${percent(max)}`;
  return [name, percent(share), range, share >= min && share <= max];
};

const ratioGoal = (name: string, better: readonly Run[], worse: readonly Run[], least: number): Goal => {
  const ratio = scoreOf(better) / scoreOf(worse);
  return [
    name,
    `${ratio.toFixed(2)} (${scoreOf(better)} / ${scoreOf(worse)})`,
    `at least ${least}`,
    ratio >= least,
  ];
};

function blindGoals(name: string, runs: readonly Run[], sloppy: readonly Run[]): Goal[] {
  return [
    shareGoal(
      `blind, ${name}: passes wall 4`,
      shareOf(runs, ({ wallsCleared }) => wallsCleared >= 4),
      0,
      0.1,
    ),
    shareGoal(`blind, ${name}: score / sloppy score`, scoreOf(runs) / scoreOf(sloppy), 0, 1 / 3),
    shareGoal(
      `blind, ${name}: opens the first wall`,
      shareOf(runs, ({ wallsOpened }) => wallsOpened > 0),
      0.95,
      1,
    ),
  ];
}

function sloppyGoals(runs: readonly Run[]): Goal[] {
  const minutes = median(runs.map(({ seconds }) => seconds)) / 60;
  const endsFrom = (walls: number): number =>
    shareOf(runs, ({ hasWon, wallsCleared }) => !hasWon && wallsCleared >= walls && wallsCleared < walls + 3);
  const hurts = runs.flatMap((run) => run.hurts);
  return [
    shareGoal('sloppy: wins year 1', winsOf(runs), 0.1, 0.3),
    ['sloppy: median run', `${minutes.toFixed(1)} min`, '3 to 6', minutes >= 3 && minutes <= 6],
    shareGoal(
      'sloppy: runs ended by the worst three neighbouring walls',
      Math.max(...runs.map(({ wallsCleared }) => endsFrom(wallsCleared))),
      0,
      0.45,
    ),
    shareGoal(
      'sloppy: hearts lost to the ink',
      hurts.filter((cause) => cause === 'ink').length / hurts.length,
      0,
      0.5,
    ),
  ];
}

const climbGoal = (name: string, runs: readonly Run[]): Goal =>
  shareGoal(
    `${name}: time spent climbing`,
    sumOf(runs, (run) => run.climbSeconds) / sumOf(runs, (run) => run.seconds),
    0,
    0.35,
  );

const dodgeGoals = (seeds: readonly number[]): Goal[] =>
  BREAKTHROUGH_2.guardian.plans.map((plan) => {
    const attacks = seeds
      .filter((_, index) => index % SEEDS_PER_DODGE === 0)
      .flatMap((seed) => tryAttacks(plan, seed));
    const dodged = attacks.filter(({ isDodgeable }) => isDodgeable).length;
    const names = [...new Set(attacks.map(({ name }) => name))].join(', ');
    return [
      `${plan.name} (${names}): attacks with a way out`,
      `${dodged} of ${attacks.length}`,
      'all',
      dodged === attacks.length,
    ];
  });

export const sweepNotebook: Sweep = async (seeds) => {
  const runs = await playOnAllCores(seeds);
  const { sloppy, skilled } = runs;
  // The skilled bot takes the plans in turn, by seed.
  const plans = Object.keys(PLANS);
  const winners = new Set(
    seeds.filter((_, index) => skilled[index]?.hasWon).map((seed) => seed % plans.length),
  );
  const goals: Goal[] = [
    ...(['one key', 'sweep', 'sweep with dives'] as const).flatMap((name) =>
      blindGoals(name, runs[name], sloppy),
    ),
    ...sloppyGoals(sloppy),
    shareGoal('skilled: wins year 1', winsOf(skilled), 0.8, 1),
    shareGoal('skilled: wins year 8', winsOf(runs['last year']), 0.05, 0.3),
    ratioGoal('skilled: score with dives / without', skilled, runs['no dives'], 1.4),
    ratioGoal('skilled: score with a plan / with random picks', skilled, runs['random picks'], 2),
    ['skilled: plans that win', `${winners.size} of ${plans.length}`, 'at least 5', winners.size >= 5],
    climbGoal('sloppy', sloppy),
    climbGoal('skilled', skilled),
    ...dodgeGoals(seeds),
  ];
  const lines = goals.map(
    ([name, figure, goal, isMet]) => [name, `${figure}; goal ${goal}: ${isMet ? 'met' : 'MISSED'}`] as const,
  );
  const stars = `median ${median(sloppy.map(({ starsCaught }) => starsCaught))}`;
  return {
    figures: {
      seeds: String(seeds.length),
      ...Object.fromEntries(lines),
      'sloppy: stars caught in a run': stars,
    },
    passed: goals.every(([, , , isMet]) => isMet),
  };
};
