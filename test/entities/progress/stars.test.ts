import { describe, expect, it } from 'vitest';
import { readLevelSet } from '../../../src/entities/bricks/levels/read-level-set.ts';
import { SAVE_FORMAT, starsOf, withStars } from '../../../src/entities/progress/save.ts';
import { openLevelCount, parSecondsOf, starsEarned } from '../../../src/entities/progress/stars.ts';

const levelOf = (json) => readLevelSet(JSON.stringify(json)).levels[0];

describe('stars', () => {
  it('are for clearing a level, for losing no life and for making its par', () => {
    const level = levelOf({ grid: ['1'], parSeconds: 40 });
    expect(starsEarned(level, { livesLost: 0, playTicks: 5000 })).toEqual({
      cleared: true,
      flawless: true,
      quick: true,
    });
    expect(starsEarned(level, { livesLost: 1, playTicks: 5001 })).toEqual({
      cleared: true,
      flawless: false,
      quick: false,
    });
  });

  it('take a par from the hits of a level that names none', () => {
    expect(parSecondsOf(levelOf({ grid: ['17#.'] }))).toBe(38);
  });

  it('are never taken away by a worse run', () => {
    const save = [1, 3, 2].reduce(
      (save, stars) => withStars(save, 'campaign/Heart', stars),
      SAVE_FORMAT.empty,
    );
    expect(starsOf(save, 'campaign/Heart')).toBe(3);
  });

  it('open the next level and two more', () => {
    expect(openLevelCount([0, 0, 0, 0, 0, 0, 0])).toBe(3);
    expect(openLevelCount([1, 0, 2, 0, 0, 0, 0])).toBe(6);
    expect(openLevelCount([1, 1, 1])).toBe(3);
  });
});
