import { describe, expect, it } from 'vitest';
import { brickAt, hit, park, play, throwBall } from '../scene.ts';
import { full, heated, PACE } from './scene.ts';

describe('stars', () => {
  it('spill in greater number from a hotter ball', () => {
    const spilled = (step) => {
      const game = heated(step, ['7.......7', '.........', '....1....']);
      hit(game, 4, 2);
      return game.snapshot().entities.filter(({ kind }) => kind === 'star').length;
    };
    expect([0, 2, 4].map(spilled)).toEqual([2, 5, 9]);
  });

  it.each([
    ['under them', 100, 10],
    ['far away', 480, 0],
  ])('count and score only for a paddle that meets them: %s', (_, pointerX, caught) => {
    const game = heated(0, ['7........']);
    park(game);
    game.step({ pointerX });
    game.field.pace.spill.throwOut({ x: 100, y: 215 }, 10);
    play(game, 3);
    expect([game.starsCaught, game.score]).toEqual([caught, caught * PACE.stars.points]);
    expect(game.field.pace.spill.stars).toEqual([]);
  });

  it('keep their worth when there are too many to draw', () => {
    const { spill } = heated(0, ['7........']).field.pace;
    for (let brick = 0; brick < 200; brick++) spill.throwOut({ x: 100, y: 600 }, 9);
    expect(spill.stars).toHaveLength(PACE.stars.maxCount);
    expect(spill.stars.reduce((sum, { worth }) => sum + worth, 0)).toBe(1800);
  });
});

describe('gifts', () => {
  /** Breaks a brick a second, for 40 s, while the ball flies at the solid bricks on the left. */
  function dropsOf(grid, legend) {
    const game = heated(0, grid, legend);
    return Array.from({ length: 40 }, (_, second) => {
      throwBall(game, 20, 250);
      play(game, 1, { pointerX: 480 });
      game.field.strike(brickAt(game, 1 + (second % 8), Math.floor(second / 8)), { by: 'bullet', damage: 1 });
      return game.drops.splice(0).map(({ variant }) => variant);
    }).flat();
  }

  it('come steadily in a level with no drops, and bring a second ball first', () => {
    expect(dropsOf(Array(7).fill('E11111111'))).toEqual(Array(3).fill('extra-ball'));
  });

  it('stay away from a level with plenty of its own', () => {
    const drops = dropsOf(Array(7).fill('E111g111g'), { g: { drop: 'gun' } });
    expect(drops).toEqual(Array(10).fill('gun'));
  });

  it('are something else while two balls are in play', () => {
    const { field } = heated(0, full('1', 9, 2));
    field.addBall();
    for (let tick = 0; tick < PACE.gifts.firstTicks; tick++) field.pace.gifts.tick();
    expect(PACE.gifts.kinds).toContain(field.pace.gifts.due());
  });
});
