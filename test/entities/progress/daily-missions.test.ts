import { expect, it } from 'vitest';
import { dailyRun } from '../../../src/entities/progress/daily.ts';
import { activeMissions, progressOf } from '../../../src/entities/progress/missions.ts';
import { withOutcome } from '../../../src/entities/progress/outcome.ts';
import { RunTally } from '../../../src/entities/progress/run-tally.ts';
import { EMPTY, missionNamed, withOnly } from './runs.ts';

const GOLD = { of: 'score', least: 5000 };
const ENDS = {
  none: { score: 100, passed: [0] },
  bronze: { score: 2000, passed: [1, 0] },
  silver: { score: 4000, passed: [0, 1, 0, 0, 1, 0] },
  gold: { score: 6000, passed: [0, 0, 0, 0, 0, 0] },
};

let runs = 0;

/** A run on that day of January which ends with `medal`. */
function play(save, [date, medal]) {
  const day = `2027-01-${`${date}`.padStart(2, '0')}`;
  const plan = { ...dailyRun(day), day, id: `${++runs}`, at: runs };
  const { score, passed } = ENDS[medal];
  const game = { score: 0, tick: 0, stages: { passed, isFinished: passed.length === 6, gold: GOLD } };
  const tally = new RunTally(save, game, plan, { table: plan.mode, totals: [] });
  game.score = score;
  return withOutcome(save, plan.id, tally.outcome({ isRanked: true, isTallied: true }));
}

it("nine days of gold meet all of the Daily's missions, in either game", () => {
  const save = Array.from({ length: 9 }, (_, day) => [day + 1, 'gold']).reduce(play, EMPTY);
  expect(activeMissions(save, 'daily')).toEqual([]);
});

it.each([
  ['daily-medal', 0, [[1, 'none']]],
  ['daily-silver', 0, [[1, 'bronze']]],
  [
    'daily-clean',
    1,
    [
      [1, 'bronze'],
      [1, 'none'],
    ],
  ],
  [
    'daily-golds',
    1,
    [
      [1, 'gold'],
      [1, 'gold'],
      [2, 'silver'],
    ],
  ],
  [
    'daily-first-tries',
    1,
    [
      [1, 'none'],
      [1, 'gold'],
      [2, 'bronze'],
    ],
  ],
  [
    'daily-twists',
    2,
    [
      [1, 'bronze'],
      [8, 'gold'],
      [2, 'bronze'],
      [3, 'none'],
    ],
  ],
])('%s stands at %i after %j', (id, progress, played) => {
  expect(progressOf(played.reduce(play, withOnly(id)), missionNamed(id))).toBe(progress);
});
