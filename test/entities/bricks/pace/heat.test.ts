import { describe, expect, it } from 'vitest';
import { brickAt, follower, hit, ofType, play, throwBall, until } from '../scene.ts';
import { full, heated, PACE, returnOnce } from './scene.ts';

const [COLD, WARM, HOT, BLAZING, WHITE_HOT] = [0, 1, 2, 3, 4];
const hitsLeft = (game) => game.bricks.reduce((sum, { health }) => sum + health, 0);

describe('heat', () => {
  it('rises through every step, in order, for a player who does not miss', () => {
    const game = heated(COLD, [...full('7', 9, 1), ...full('.', 9, 3), 'EEEEEEEEE']);
    const player = follower(game);
    const steps = [1, 2, 3, 4].map(() => until(game, 'heat-changed', player, 120).step);
    expect(steps).toEqual([WARM, HOT, BLAZING, WHITE_HOT]);
  });

  it('gains more from a bump, and from a long chain', () => {
    const gain = (...how) => returnOnce(heated(COLD, ['7........']), ...how);
    expect([gain(), gain({ bump: true }), gain({}, PACE.heat.longChain)]).toEqual([1, 2, 5]);
  });

  it('gains nothing from a bump that misses, or from a swarm of returns', () => {
    const game = heated(COLD, ['7........']);
    play(game, 1, { bump: true });
    play(game, 0.5);
    expect(game.field.pace.heat.amount).toBe(0);
    expect([returnOnce(game), returnOnce(game), returnOnce(game)]).toEqual([1, 0, 0]);
  });

  it('falls a little with a lost ball, and wholly with the last', () => {
    const game = heated(BLAZING, ['7........']);
    game.field.addBall();
    const steps = [1, 2].map(() => {
      throwBall(game, 20, 30, { x: 0, y: -1 });
      return until(game, 'heat-changed').step;
    });
    expect(steps).toEqual([HOT, COLD]);
  });

  it('makes a ball hit harder, and then splash the bricks around', () => {
    const damage = (step) => {
      const game = heated(step, full('7', 9, 2));
      const before = hitsLeft(game);
      hit(game, 4, 1);
      const struck = 7 - brickAt(game, 4, 1).health;
      return [struck, before - hitsLeft(game) - struck];
    };
    expect([COLD, WARM, HOT].map(damage)).toEqual([
      [1, 0],
      [2, 0],
      [2, 1],
    ]);
  });

  it('splashes more in a larger level, and later in a chain', () => {
    const broken = (side, chain) => {
      const game = heated(HOT, full('1', side, side));
      game.balls[0].chain = chain;
      return ofType(hit(game, side / 2, side - 1), 'brick-broke').length;
    };
    expect(broken(60, 0)).toBeGreaterThan(4 * broken(10, 0));
    expect(broken(10, 8)).toBeGreaterThan(broken(10, 0));
  });

  it('lets a blazing ball burn through two bricks, and a white-hot one through walls as well', () => {
    const pillar = (kind) => [
      '7........',
      ...Array(5)
        .fill(['.........', `....${kind}....`])
        .flat(),
    ];
    const burnt = (step, kind) => {
      const game = heated(step, pillar(kind));
      throwBall(game, 270, 300);
      let count = 0;
      while (game.balls[0].direction.y > 0) count += ofType(game.step(), 'brick-broke').length;
      return count;
    };
    // The last is the one that turns it back.
    expect([burnt(HOT, 1), burnt(BLAZING, 1)]).toEqual([1, 3]);
    expect([burnt(BLAZING, '#'), burnt(WHITE_HOT, '#'), burnt(WHITE_HOT, 'E')]).toEqual([0, 5, 0]);
  });

  it('leaves nothing to grow from what a blazing ball breaks', () => {
    const grows = (step) =>
      ofType(hit(heated(step, ['7........', '....!....']), 4, 1), 'brick-grew').length > 0;
    expect([grows(WARM), grows(BLAZING)]).toEqual([true, false]);
  });
});
