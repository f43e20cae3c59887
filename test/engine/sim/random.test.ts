import { describe, expect, it } from 'vitest';
import { isSeed, MAX_SEED, Random } from '../../../src/engine/sim/random.ts';

const draw = (count, next) => Array.from({ length: count }, next);
const stream = (seed, count) => {
  const random = new Random(seed);
  return draw(count, () => random.next());
};
const shareOf = (values, wanted) => values.filter((value) => value === wanted).length / values.length;

describe('Random', () => {
  it('gives the stream that every course and replay depends on', () => {
    expect([0, 1, MAX_SEED].flatMap((seed) => stream(seed, 2)).map((value) => value * 2 ** 32))
      .toMatchInlineSnapshot(`
      [
        2462723854,
        1020716019,
        1348811757,
        3428229867,
        3689333187,
        1146870401,
      ]
    `);
  });

  it('gives unrelated streams for neighbouring seeds and for seeds one stride apart', () => {
    expect(new Set([5, 6, 5 + 0x9e3779b9].flatMap((seed) => stream(seed, 200))).size).toBe(600);
  });

  it('spreads evenly over [0, 1)', () => {
    const tenths = stream(3, 20_000).map((value) => Math.floor(value * 10));
    expect(new Set(tenths).size).toBe(10);
    for (let tenth = 0; tenth < 10; tenth++)
      expect(Math.abs(shareOf(tenths, tenth) - 0.1)).toBeLessThan(0.01);
  });

  it('keeps to ranges, with both ends for integers', () => {
    const random = new Random(4);
    expect(new Set(draw(200, () => random.integer(-1, 2)))).toEqual(new Set([-1, 0, 1, 2]));
    expect(new Set(draw(200, () => Math.floor(random.between(-1, 2))))).toEqual(new Set([-1, 0, 1]));
  });

  it.each([0, 0.3, 1])('has a chance of %d', (probability) => {
    const random = new Random(5);
    expect(
      shareOf(
        draw(5000, () => random.chance(probability)),
        true,
      ),
    ).toBeCloseTo(probability, 1.5);
  });

  it('picks by weight, and nothing where nothing weighs', () => {
    const random = new Random(6);
    const picks = draw(5000, () => random.pick([0, 1, 3], (weight) => weight));
    expect(new Set(picks)).toEqual(new Set([1, 3]));
    expect(shareOf(picks, 3)).toBeCloseTo(0.75, 1.5);
    expect(random.pick([1, 2], () => 0)).toBeUndefined();
    expect(random.pick([])).toBeUndefined();
  });
});

it('a seed is an integer from 0 to 2³² − 1', () => {
  expect([0, 2 ** 32 - 1, -1, 2 ** 32, 0.5, NaN, '1', null].filter(isSeed)).toEqual([0, 2 ** 32 - 1]);
});
