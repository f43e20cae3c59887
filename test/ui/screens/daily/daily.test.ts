import { describe, expect, it } from 'vitest';
import { readReplay, writeReplay } from '../../../../src/engine/replay/replay-text.ts';
import {
  friendsOn,
  isFirstTry,
  medalStars,
  withAttempt,
  withFriend,
} from '../../../../src/entities/progress/daily-results.ts';
import { dailyRun, streakOf, withDailyRun } from '../../../../src/entities/progress/daily.ts';
import { SAVE_FORMAT } from '../../../../src/entities/progress/save.ts';
import { dailyShare } from '../../../../src/ui/screens/daily/share.ts';
import { EMPTY } from '../../../entities/progress/runs.ts';
import { botsOf, Device, play } from '../../../support/device.ts';

/** A Saturday, and so a gale. */
const DAY = '2026-12-26';
const attempt = (medal, score, stages = [0, 0, 0, 0, 0, 0]) => ({ medal, score, stages });
const climb = (session, ticks = 400) => play(session, ticks, botsOf(session, 'skilled'));

describe('a run of the Daily', () => {
  it('belongs to the day on which it began, through midnight and a reload', async () => {
    const device = new Device();
    climb(await device.openTab().start(dailyRun(DAY))).suspend();
    device.passMidnight();
    const tab = device.openTab();
    const session = climb(await tab.resume());
    session.close();
    expect(Object.keys(device.save.dailyResults)).toEqual([DAY]);
    expect(device.save.dailyResults[DAY].score).toBe(session.game.score);
    expect(streakOf(device.save, '2026-12-27')).toBe(1);
    expect(tab.runner.again(session)).toEqual(dailyRun('2026-12-27'));
  });

  it('is a first try even if it is left', async () => {
    const device = new Device();
    const first = climb(await device.openTab().start(dailyRun(DAY)));
    first.suspend();
    climb(await device.openTab().start(dailyRun(DAY)), 800).close();
    expect(device.save.dailyResults[DAY].first.id).toBe(first.plan.id);
    expect(device.save.dailyResults[DAY].score).toBeGreaterThan(first.game.score);
  });

  it("adds to a streak and keeps the scores of the Daily's first rules", async () => {
    const device = new Device();
    const tab = device.openTab();
    tab.stores.of(SAVE_FORMAT).update((save) => withDailyRun(save, '2026-12-25', 4100));
    climb(await tab.start(dailyRun(DAY))).close();
    expect(streakOf(device.save, DAY)).toBe(2);
    expect(device.save.daily.days).toEqual([{ day: '2026-12-25', best: 4100 }]);
  });

  it("wins another day's sticker, but no streak", async () => {
    const device = new Device();
    climb(await device.openTab().start(dailyRun('2026-12-25'))).close();
    expect([Object.keys(device.save.dailyResults), device.save.daily.streaks]).toEqual([['2026-12-25'], []]);
  });

  it.each([{ seed: 7 }, { start: { twist: 'one-heart' } }])('enters nothing with %j', async (change) => {
    const device = new Device();
    climb(await device.openTab().start({ ...dailyRun(DAY), ...change })).close();
    expect(device.save).toMatchObject({ scores: {}, daily: { streaks: [] } });
    expect(device.save.dailyResults).toBeUndefined();
  });

  it('starts the same whatever is unlocked, and unlocks nothing of the notebook', async () => {
    const device = new Device();
    const tab = device.openTab();
    tab.stores.of(SAVE_FORMAT).update((save) => ({ ...save, version: 2, feats: { 'year-won': 5 } }));
    const session = climb(await tab.start(dailyRun('2026-12-28')), 2000);
    session.close();
    expect([session.plan.start, session.game.year]).toEqual([{ twist: 'giant-ball' }, 1]);
    expect([Object.keys(device.save.totals), device.save.feats]).toEqual([['daily-2'], { 'year-won': 5 }]);
  });

  it('is still the Daily when its link is read', () => {
    const run = { ...dailyRun(DAY), name: 'Zoë', score: 900 };
    expect(readReplay(writeReplay(run))).toMatchObject(run);
  });
});

describe("a day's result", () => {
  const after = (...attempts) => attempts.reduce((save, [id, one]) => withAttempt(save, DAY, id, one), EMPTY);

  it('is the best medal before the best score, and pays for that medal once', () => {
    const save = after(
      ['a', attempt('gold', 70_000)],
      ['b', attempt('silver', 80_000)],
      ['c', attempt('gold', 1)],
    );
    expect(save.dailyResults[DAY]).toMatchObject({ medal: 'gold', score: 70_000 });
    expect(medalStars(save)).toBe(150);
  });

  it('is marked while its medal is that of the first try', () => {
    const isMarked = (...attempts) => isFirstTry(after(...attempts).dailyResults[DAY]);
    const [none, bronze, silver] = ['none', 'bronze', 'silver'].map((medal, score) => attempt(medal, score));
    expect(isMarked(['a', none])).toBe(false);
    expect(isMarked(['a', bronze], ['a', silver])).toBe(true);
    expect(isMarked(['a', bronze], ['b', silver])).toBe(false);
    expect(isMarked(['a', silver], ['b', bronze])).toBe(true);
  });

  it('is shared in three lines', () => {
    const textOf = (save, score) => dailyShare(save, { ...dailyRun(DAY), score })?.text;
    const streak = ['2026-12-25', DAY].reduce((save, day) => withDailyRun(save, day, 1), EMPTY);
    const gold = withAttempt(streak, DAY, 'a', attempt('gold', 81_250, [0, 1, 0, 0, 2, 0]));
    expect(textOf(gold, 81_250)).toBe(
      'Inkhop Daily #2 · 💨 Gale\n🟩🟨🟩🟩🟧🟩 81,250\n🥇 Gold, first try · 🔥 2 days',
    );
    const slow = after(['a', { ...attempt('none', 9000, [1]), isSlow: true }]);
    expect(textOf(slow, 9000)).toBe(
      'Inkhop Daily #2 · 💨 Gale\n🟨🟥⬜⬜⬜⬜ 9,000\n✏️ No medal yet · slower speed',
    );
  });
});

it("keeps each friend's best of a day, the best first", () => {
  const links = [
    { day: DAY, name: 'Ann', score: 5 },
    { day: DAY, name: 'Bo', score: 7 },
    { day: DAY, name: 'Ann', score: 9 },
    { day: DAY, name: 'Ann', score: 1 },
    { day: '2026-12-27', name: 'Bo', score: 99 },
  ];
  expect(friendsOn(links.reduce(withFriend, EMPTY), DAY)).toEqual([links[2], links[1]]);
});
