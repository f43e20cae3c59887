// The pacing that the mode aims for, each figure beside its goal.
import { mean } from 'simple-statistics';
import { createBreakthroughBot } from '../../../src/entities/breakthrough/bot/breakthrough-bot.ts';
import { standUnderWeakest } from '../../../src/entities/breakthrough/bot/tactics.ts';
import { BreakthroughGame } from '../../../src/entities/breakthrough/breakthrough-game.ts';
import { BREAKTHROUGH_1 } from '../../../src/entities/breakthrough/rules/v1/breakthrough.ts';
import { quantile, type Sweep } from '../sweep.ts';
import { fight, median, percent, playRun, SAMPLE_WALLS, skipClimb } from './play.ts';

const GOAL_WALLS = 10;
/** Every pattern and guardian has had its turn by this wall. */
const LAST_NEW_WALL = 15;

type Check = readonly [name: string, figure: string, goal: string, isMet: boolean];

const within = (value: number, min: number, max: number): boolean => min <= value && value <= max;
const spread = (seconds: readonly number[]): string =>
  [0.05, 0.5, 0.95].map((share) => quantile(seconds, share).toFixed(1)).join(' / ');

function runs(seeds: readonly number[], skill: 'skilled' | 'sloppy', goal?: number) {
  return seeds.map((seed) => {
    const game = new BreakthroughGame(BREAKTHROUGH_1, seed);
    return playRun(game, createBreakthroughBot(game, { skill }), goal);
  });
}

function timing(who: string, played: ReturnType<typeof runs>): Check[] {
  const barriers = played.flatMap((run) => run.walls);
  const secondsOf = (guardians: boolean): number[] =>
    barriers.filter(({ isGuardian }) => isGuardian === guardians).map(({ seconds }) => seconds);
  const [walls, guardians] = [secondsOf(false), secondsOf(true)];
  const first = played.map(({ climbs }) => climbs[0] ?? Infinity);
  const later = played.flatMap(({ climbs }) => climbs.slice(1));
  return [
    [`${who}: first wall reached`, `${spread(first)} s`, 'median within 15', median(first) <= 15],
    [`${who}: a later climb`, `${spread(later)} s`, 'median 10–15', within(median(later), 10, 15)],
    [`${who}: a wall`, `${spread(walls)} s`, 'median 3–20', within(median(walls), 3, 20)],
    [`${who}: a guardian`, `${spread(guardians)} s`, 'median 3–20', within(median(guardians), 3, 20)],
  ];
}

function skilled(seeds: readonly number[]): Check[] {
  const played = runs(seeds, 'skilled', GOAL_WALLS);
  const through = played.filter(({ walls }) => walls.length >= GOAL_WALLS).length;
  const figure = `${through} of ${seeds.length}`;
  return [
    ...timing('Skilled', played),
    [`Skilled: clears ${GOAL_WALLS} walls`, figure, '90%', through >= 0.9 * seeds.length],
  ];
}

function sloppy(seeds: readonly number[]): Check[] {
  const played = runs(seeds, 'sloppy');
  const seconds = played.map((run) => run.seconds);
  const walls = played.map((run) => run.walls.length);
  return [
    ...timing('Sloppy', played),
    ['Sloppy: a run', `${spread(seconds)} s`, 'median 120–300', within(median(seconds), 120, 300)],
    ['Sloppy: walls passed', spread(walls), 'median 3–8', within(median(walls), 3, 8)],
  ];
}

/** It never steers, but takes the first perk on offer: the game would wait for ever. */
function idle(seeds: readonly number[]): Check[] {
  return [false, true].map((atWall) => {
    const seconds = seeds.map((seed) => {
      const game = new BreakthroughGame(BREAKTHROUGH_1, seed);
      if (atWall) skipClimb(game);
      return playRun(game, () => ({ choose: 0 })).seconds;
    });
    const longest = Math.max(...seconds);
    const figure = `${spread(seconds)} s, longest ${longest.toFixed(0)}`;
    return [`Idle from the ${atWall ? 'first wall' : 'start'}: lost`, figure, 'within 90', longest <= 90];
  });
}

function headers(seeds: readonly number[]): Check[] {
  return SAMPLE_WALLS.map((wall) => {
    const chasing = median(seeds.map((seed) => fight(seed, wall, {}).seconds));
    const standing = median(seeds.map((seed) => fight(seed, wall, { tactic: standUnderWeakest }).seconds));
    const ratio = standing / chasing;
    const figure = `${standing.toFixed(1)} s / ${chasing.toFixed(1)} s = ${ratio.toFixed(1)}`;
    return [`Wall ${wall}: standing / chasing headers`, figure, 'at least 2', ratio >= 2];
  });
}

function deadEnds(seeds: readonly number[]): Check {
  const numbers = Array.from({ length: LAST_NEW_WALL }, (_, index) => index + 1);
  const opened = numbers.flatMap((wall) => seeds.map((seed) => Number(fight(seed, wall, {}).isCleared)));
  const share = mean(opened);
  const figure = `${percent(share)} of ${opened.length}`;
  return [`Walls 1–${LAST_NEW_WALL} opened with no perk`, figure, 'all', share === 1];
}

/** Three figures with slashes are the 5th percentile, the median and the 95th. */
export const sweepPacing: Sweep = (seeds) => {
  const checks = [...skilled(seeds), ...sloppy(seeds), ...idle(seeds), ...headers(seeds), deadEnds(seeds)];
  const lines = checks.map(([name, figure, goal, isMet]) => [
    name,
    `${figure} (goal: ${goal}${isMet ? '' : ', MISSED'})`,
  ]);
  return {
    figures: Object.fromEntries(lines) as Record<string, string>,
    passed: checks.every((check) => check[3]),
  };
};
