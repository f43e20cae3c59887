import { describe, expect, it } from 'vitest';
import { fuzz, target, TARGETS } from '../../tools/fuzz/fuzz.ts';

const CASES = 60;

describe('fuzzing', () => {
  it.each(Object.keys(TARGETS))(
    'finds no fault in the reader of %s, which both accepts and refuses',
    (name) => {
      const { accepted, faults } = fuzz(TARGETS[name], 1, CASES);
      expect(faults).toEqual([]);
      expect(accepted).toBeGreaterThan(0);
      expect(accepted).toBeLessThan(CASES);
    },
  );

  const fail = () => {
    throw new Error('Unusable');
  };
  const hang = () => {
    for (;;);
  };
  it.each([
    ['a crash', (text) => text.missing.field, String, /TypeError/, 30_000],
    ['a value that is accepted and then fails', String, fail, /Unusable/, 30_000],
    ['a hang', hang, String, /timed out/, 20],
  ])('would report %s', (_name, read, use, fault, hangMs) => {
    expect(
      fuzz(
        target(() => 'text', read, use),
        7,
        1,
        hangMs,
      ).faults,
    ).toEqual([expect.stringMatching(fault)]);
  });
});
