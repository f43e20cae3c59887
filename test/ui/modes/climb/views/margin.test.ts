import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MARK_ROOM, spaceOut } from '../../../../../src/ui/modes/climb/views/margin.ts';

it('never overlaps two marks, and drops one only for a higher mark in its place', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(600), { maxLength: 10 }), (scores) => {
      const kept = spaceOut(scores.map((score) => ({ score, label: '' }))).map(({ score }) => score);
      kept.slice(1).forEach((score, above) => expect(kept[above] - score).toBeGreaterThanOrEqual(MARK_ROOM));
      for (const score of scores) expect(kept.some((at) => at >= score && at - score < MARK_ROOM)).toBe(true);
    }),
    { seed: 1 },
  );
});
