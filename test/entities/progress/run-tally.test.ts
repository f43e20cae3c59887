import { describe, expect, it } from 'vitest';
import { Store } from '../../../src/engine/host/store.ts';
import { TICKS_PER_SECOND } from '../../../src/engine/sim/units.ts';
import { dailyBest, streakOf } from '../../../src/entities/progress/daily.ts';
import { SAVE_FORMAT } from '../../../src/entities/progress/save.ts';
import { RECENT_RUNS, recentScores } from '../../../src/entities/progress/totals.ts';
import { after, EMPTY, scripted } from './runs.ts';

const LANDED = { type: 'landed', variant: 'normal' };
const SPRING = { type: 'item-taken', variant: 'spring' };
const KILLED = { type: 'monster-killed', variant: 'blot', by: 'bullet' };

describe('a run', () => {
  it("adds to its own table's totals", () => {
    const first = after(EMPTY, [LANDED, LANDED, SPRING, 700], { tick: 10 * TICKS_PER_SECOND });
    const second = after(first, [LANDED, KILLED, 500], { tick: 5 * TICKS_PER_SECOND });
    expect(second.totals).toEqual({
      arcade: { runs: 2, score: 1200, seconds: 15, hops: 3, monsters: 1, items: 1 },
    });
  });

  it('joins the latest runs, and the oldest leaves', () => {
    const scores = Array.from({ length: RECENT_RUNS + 2 }, (_, index) => index + 1);
    const save = scores.reduce((save, score) => after(save, [score]), EMPTY);
    expect(recentScores(save, 'arcade')).toEqual(scores.slice(2));
  });

  it('of Bricks leaves out the score that it carried in', () => {
    const save = after(EMPTY, [5300], { mode: 'bricks', score: 5000 });
    expect([save.totals.bricks.score, save.recent.bricks]).toEqual([300, [300]]);
  });

  it("on the Daily has its own table, and advances Arcade's missions", () => {
    const save = after(EMPTY, [2500], { daily: '2027-01-01' });
    expect([save.recent, save.missionsDone]).toEqual([{ daily: [2500] }, ['first-climb']]);
    expect([dailyBest(save, '2027-01-01'), streakOf(save, '2027-01-01')]).toEqual([2500, 1]);
  });

  it('of the slower game keeps its score apart, but advances missions and the streak', () => {
    const save = after(EMPTY, [2500], { daily: '2027-01-01', isSlow: true });
    expect([save.recent, save.missionsDone]).toEqual([{ 'daily-slow': [2500] }, ['first-climb']]);
    expect([dailyBest(save, '2027-01-01'), streakOf(save, '2027-01-01')]).toEqual([0, 1]);
  });

  it('leaves no trace if it scored nothing, or is not tallied', () => {
    expect(after(EMPTY, [LANDED], { daily: '2027-01-01' })).toBe(EMPTY);
    expect(after(EMPTY, [LANDED, 9000], { mode: 'duel', isTallied: false })).toBe(EMPTY);
  });

  it('erases nothing that another tab saved while it was played', () => {
    const items = new Map();
    const storage = {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, text) => items.set(key, text),
    };
    const open = () => new Store(SAVE_FORMAT, () => storage);
    const [left, right] = [open(), open()];
    const late = scripted(left.value, [SPRING, ...Array(15).fill({ type: 'star-taken' }), 2100], {
      daily: '2026-12-31',
    });
    const early = scripted(right.value, [SPRING, 2200], { daily: '2027-01-01' });
    right.update((save) => ({ ...early.addTo(save), outfit: 'sprout' }));
    left.update((save) => late.addTo(save));

    const save = open().value;
    expect(save).toMatchObject({
      totals: { daily: { runs: 2, score: 4300, items: 2 } },
      recent: { daily: [2200, 2100] },
      missions: { springs: 2 },
      missionsDone: ['first-climb', 'first-stars'],
      outfit: 'sprout',
    });
    expect(streakOf(save, '2027-01-01')).toBe(2);
  });
});
