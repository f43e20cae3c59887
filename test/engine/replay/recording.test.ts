import fc from 'fast-check';
import { expect, it } from 'vitest';
import { joinRecordings, sliceRecording, TICKS_PER_CHECK } from '../../../src/engine/replay/recording.ts';
import { readReplay, writeReplay } from '../../../src/engine/replay/replay-text.ts';
import { endlessGame, keyboardHands, record } from '../../support/recording.ts';

it('joins the slices of a recording, each through its text, into the whole', () => {
  const lengths = fc.oneof(fc.nat(7000), fc.constantFrom(0, 999, 1000, 2000, 2001, 6000));
  fc.assert(
    fc.property(fc.nat(), lengths, fc.integer({ min: 1, max: 3 }), (seed, ticks, checks) => {
      const whole = record(endlessGame(), keyboardHands(seed), ticks);
      const size = checks * TICKS_PER_CHECK;
      const slices = Array.from({ length: Math.floor(ticks / size) + 1 }, (_, index) => {
        const recording = sliceRecording(whole.recording, index * size, size);
        return readReplay(writeReplay({ ...whole, recording })).recording;
      });
      expect(joinRecordings(slices)).toEqual(whole.recording);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it.each([
  { isSlow: true },
  { daily: '2026-12-26' },
  { start: { campaign: 2, carried: { hearts: 1, score: 9 } } },
])("keeps %j in a replay's text", (extras) => {
  const replay = { ...record(endlessGame(), keyboardHands(1), 100), ...extras };
  expect(readReplay(writeReplay(replay))).toEqual(replay);
});
