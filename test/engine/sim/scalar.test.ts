import fc from 'fast-check';
import { expect, it } from 'vitest';
import { approach, clamp, lerp, wrap, wrappedOffset } from '../../../src/engine/sim/scalar.ts';

const place = fc.integer({ min: -5000, max: 5000 });

it('clamp holds a value between its limits', () => {
  expect([-5, 2, 9].map((value) => clamp(value, 0, 3))).toEqual([0, 2, 3]);
});

it('lerp runs from one end to the other', () => {
  expect([0, 0.25, 1].map((share) => lerp(10, 2, share))).toEqual([10, 8, 2]);
});

it('wrap brings a value into its period from either side', () => {
  expect(wrap(-1e-15, 540)).toBe(0);
  expect([-541, -1, 0, 539.5, 540, 1085].map((value) => wrap(value, 540))).toEqual([
    539, 539, 0, 539.5, 0, 5,
  ]);
});

it('wrappedOffset arrives by the shorter way round', () => {
  const property = fc.property(place, place, (from, to) => {
    const offset = wrappedOffset(from, to, 540);
    expect(Math.abs(offset)).toBeLessThanOrEqual(270);
    expect(Math.abs(from + offset - to) % 540).toBe(0);
  });
  fc.assert(property, { seed: 1 });
});

it('approach moves by at most a step and never overshoots', () => {
  expect([approach(0, 10, 3), approach(0, -10, 3), approach(9, 10, 3)]).toEqual([3, -3, 10]);
});
