import { describe, expect, it } from 'vitest';
import { MISSIONS } from '../../../../src/entities/progress/mission-table.ts';
import { looksOf } from '../../../../src/ui/screens/progress/looks.ts';
import { newsBetween } from '../../../../src/ui/screens/progress/news.ts';
import { after, EMPTY } from '../../../entities/progress/runs.ts';

const withDone = (count) => ({ ...EMPTY, missionsDone: MISSIONS.slice(0, count).map(({ id }) => id) });

describe('the news of a run', () => {
  it('takes one line for looks and one for missions', () => {
    expect(newsBetween(EMPTY, withDone(1))).toEqual(['New look: Sprout!', 'Done: Climb to 2,000']);
    expect(newsBetween(EMPTY, withDone(3))).toEqual(['New looks: Sprout and Scholar!', '3 missions done!']);
    expect(newsBetween(withDone(3), withDone(3))).toEqual([]);
  });

  it("tells of a streak on the day's first run only", () => {
    const daily = '2027-01-02';
    const yesterday = after(EMPTY, [1], { daily: '2027-01-01' });
    const today = after(yesterday, [1], { daily });
    expect(newsBetween(yesterday, today, daily)).toEqual(['2 days in a row!']);
    expect(newsBetween(today, after(today, [1], { daily }), daily)).toEqual([]);
  });
});

describe('looks', () => {
  it('are listed as they unlock, and can all be won', () => {
    const needs = looksOf(EMPTY).map((look) => look.needs);
    expect(needs).toEqual(needs.toSorted((a, b) => a - b));
    expect(looksOf(withDone(MISSIONS.length)).filter(({ isLocked }) => isLocked)).toEqual([]);
  });
});
