import { afterEach, expect, it, vi } from 'vitest';
import { DEVICE } from '../../../src/engine/host/environment.ts';
import { streakOf, withDailyRun } from '../../../src/entities/progress/daily.ts';
import { SAVE_FORMAT } from '../../../src/entities/progress/save.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

it('gives the local date, so that Monday afternoon and Tuesday evening make a streak', () => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  const days = ['2026-12-21T15:00-08:00', '2026-12-22T17:00-08:00'].map((time) => {
    vi.setSystemTime(time);
    return DEVICE.today();
  });
  expect(days).toEqual(['2026-12-21', '2026-12-22']);
  const save = days.reduce((before, day) => withDailyRun(before, day, 100), SAVE_FORMAT.empty);
  expect(streakOf(save, DEVICE.today())).toBe(2);
});

it.each([
  ['America/Los_Angeles', '1950-06-01T12:00Z', '1970-01-01'],
  ['Asia/Tokyo', '+012000-06-01T12:00Z', '9999-12-31'],
])('gives a time and a date that can be stored, in %s at %s', (zone, time, day) => {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(time);
  const scores = { arcade: [{ score: 100, seed: 1, at: DEVICE.now() }] };
  const save = withDailyRun({ ...SAVE_FORMAT.empty, scores }, DEVICE.today(), 100);
  expect(DEVICE.today()).toBe(day);
  expect(SAVE_FORMAT.read(JSON.parse(JSON.stringify(save)))).toEqual(save);
});
