import fc from 'fast-check';
import { expect, test } from 'vitest';
import { share, span, sumOf } from '../../../../src/ui/widgets/layout/span.ts';

const spans = fc.array(
  fc
    .tuple(fc.nat(200), fc.nat(200), fc.nat(200), fc.boolean())
    .map(([least, more, yetMore, grows]) => span(least, least + more, least + more + yetMore, grows)),
  { maxLength: 8 },
);

test('shares keep within their spans, and use all of the length that they can', () => {
  fc.assert(
    fc.property(fc.nat(3000), spans, (length, claims) => {
      const shares = share(length, claims);
      const { least, most, grows } = sumOf(claims);
      const total = shares.reduce((sum, one) => sum + one, 0);
      expect(total).toBeCloseTo(Math.max(least, grows ? length : Math.min(length, most)));
      claims.forEach((claim, index) => {
        expect(shares[index]).toBeGreaterThanOrEqual(claim.least);
        if (!claim.grows) expect(shares[index]).toBeLessThanOrEqual(claim.most);
      });
    }),
    { seed: 1 },
  );
});

test('none has more than its usual length while another has less', () => {
  expect(share(150, [span(0, 100, 100), span(50, 50, 500)])).toEqual([100, 50]);
});

test('those that grow come out equal, but for one that needs more', () => {
  const cell = (length) => span(0, length, length, true);
  expect(share(300, [cell(20), cell(60), cell(90)])).toEqual([100, 100, 100]);
  expect(share(300, [cell(20), cell(60), cell(140)])).toEqual([80, 80, 140]);
});
