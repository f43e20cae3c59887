import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dayNumber } from '../../../src/engine/sim/calendar.ts';
import {
  dailyBest,
  dailySeed,
  dayOf,
  streakOf,
  withDailyRun,
  withLocalStreak,
} from '../../../src/entities/progress/daily.ts';
import { EMPTY } from './runs.ts';

const DAY_MS = 86_400_000;
const played = (...days) => days.reduce((save, day) => withDailyRun(save, day, 100), EMPTY);

describe('the calendar', () => {
  it('agrees with Date', () => {
    const dates = fc.date({ min: new Date('0001-01-01'), max: new Date('9999-12-31'), noInvalidDate: true });
    fc.assert(
      fc.property(dates, (date) => {
        const day = dayOf(date.getTime());
        expect([day, dayNumber(day)]).toEqual([
          date.toISOString().slice(0, 10),
          Math.floor(date.getTime() / DAY_MS),
        ]);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('turns at midnight UTC', () => {
    const midnight = Date.UTC(2027, 0, 1);
    expect([dayOf(midnight - 1), dayOf(midnight)]).toEqual(['2026-12-31', '2027-01-01']);
  });
});

describe('the daily course', () => {
  it('keeps its seed from release to release', () => {
    expect(dailySeed('2027-01-01')).toBe(299891306);
  });

  it('differs on each day of ten years', () => {
    const seeds = Array.from({ length: 3653 }, (_, day) => dailySeed(dayOf(Date.UTC(2026, 0, 1 + day))));
    expect(new Set(seeds).size).toBe(seeds.length);
  });

  it("keeps each day's best", () => {
    const save = withDailyRun(withDailyRun(played('2027-01-01'), '2027-01-02', 900), '2027-01-02', 300);
    expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((day) => dailyBest(save, day))).toEqual([
      100, 900, 0,
    ]);
  });
});

describe('a streak', () => {
  it.each([
    [2, '2027-04-30', '2027-05-01'],
    [2, '2026-12-31', '2027-01-01'],
    [2, '2027-02-28', '2027-03-01'],
    [1, '2028-02-28', '2028-03-01'],
    [2, '2028-02-29', '2028-03-01'],
    [2, '2100-02-28', '2100-03-01'],
    [1, '2027-01-01', '2027-01-01'],
  ])('is %i after %s and %s', (length, first, second) => {
    expect(streakOf(played(first, second), second)).toBe(length);
  });

  it('lives through the next day, then ends and is remembered', () => {
    const save = played('2026-12-30', '2026-12-31');
    const end = Date.UTC(2027, 0, 2);
    expect([streakOf(save, dayOf(end - 1)), streakOf(save, dayOf(end))]).toEqual([2, 0]);
    const later = withDailyRun(save, dayOf(end), 100);
    expect([streakOf(later, dayOf(end)), later.daily.bestStreak]).toEqual([1, 2]);
  });

  it('survives a run under a wrong clock', () => {
    expect(streakOf(played('2027-01-01', '2031-06-06', '1999-01-01', '2027-01-02'), '2027-01-02')).toBe(2);
  });

  it('counts the days back from the latest, in whatever order they were played', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(20), { minLength: 1, maxLength: 40, size: 'max' }), (offsets) => {
        const day = (offset) => dayOf(Date.UTC(2027, 11, 20 + offset));
        const latest = Math.max(...offsets);
        let length = 0;
        while (offsets.includes(latest - length)) length++;
        expect(streakOf(played(...offsets.map(day)), day(latest))).toBe(length);
      }),
      { seed: 1 },
    );
  });
});

describe('a streak that was stored in UTC days', () => {
  const { daily } = played('2027-01-03', '2027-01-04');
  const stored = { ...played(), daily: { ...daily, isLocal: undefined } };

  it.each([
    ['in Sydney, the morning after a morning run', '2027-01-06', 11, 2],
    ['in Sydney, once a day has been missed', '2027-01-07', 11, 0],
    ['in London, once a day has been missed', '2027-01-06', 0, 0],
    ['in Los Angeles, on the evening of its last run', '2027-01-03', -8, 2],
  ])('is right %s', (_, today, hours, streak) => {
    expect(streakOf(withLocalStreak(stored, today, hours), today)).toBe(streak);
  });

  it('grows with the next local day', () => {
    const save = withDailyRun(withLocalStreak(stored, '2027-01-03', -8), '2027-01-04', 1);
    expect(streakOf(save, '2027-01-04')).toBe(3);
  });

  it('is moved only once', () => {
    const moved = withLocalStreak(stored, '2027-01-06', 11);
    expect(withLocalStreak(moved, '2027-01-07', 11)).toBe(moved);
  });
});
