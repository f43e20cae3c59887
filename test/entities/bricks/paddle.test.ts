import { describe, expect, it } from 'vitest';
import { overlaps } from '../../../src/engine/sim/collision/index.ts';
import { ofType, play, scene, SPEED, throwBall, until } from './scene.ts';

const DOWN = { x: 0, y: -1 };

function reboundAt(offset, steer = 0) {
  const game = scene();
  play(game, 0.15, { steer });
  const ball = throwBall(game, game.paddle.x + steer * 6.56 + offset, game.paddle.top + 10, DOWN);
  until(game, 'paddle-hit', { steer });
  return ball.direction;
}

describe('the paddle', () => {
  it('follows the pointer at once, and stops at the walls', () => {
    const game = scene();
    const places = [100, 0, 9999].map((pointerX) => game.step({ pointerX }) && game.paddle.x);
    expect(places).toEqual([100, 54, 486]);
  });

  it('gathers speed under a key, and stops dead without one', () => {
    const game = scene();
    const moved = (command) => game.step(command) && game.paddle.x - game.paddle.previousX;
    expect(moved({ steer: -1 })).toBeCloseTo(-0.6, 1);
    play(game, 0.1, { steer: -1 });
    expect(moved({ steer: -1 })).toBeCloseTo(-6.56);
    expect(moved({})).toBe(0);
  });

  it('aims by where the ball lands, always upward and never quite upright', () => {
    const rebounds = [-60, -40, -20, 0, 20, 40, 60].map((offset) => reboundAt(offset));
    const leans = rebounds.map(({ x }) => Number(x.toFixed(2)));
    expect(leans).toEqual([-0.81, -0.54, -0.27, 0.04, 0.27, 0.54, 0.81]);
    expect(Math.min(...rebounds.map(({ y }) => y))).toBeGreaterThan(0.5);
  });

  it('adds its own motion', () => {
    expect(reboundAt(20, 1).x - reboundAt(20).x).toBeCloseTo(0.135, 1.7);
    expect(reboundAt(20, -1).x - reboundAt(20).x).toBeCloseTo(-0.135, 1.7);
  });

  it('bumps 32 px in a tenth of a second, and comes back', () => {
    const game = scene();
    expect(ofType(play(game, 0.1, { bump: true }), 'bumped')).toHaveLength(1);
    expect(game.paddle.y).toBe(202);
    play(game, 0.2);
    expect(game.paddle.y).toBe(170);
  });

  it('sends a bumped ball off faster', () => {
    const game = scene();
    const ball = throwBall(game, 270, 230, DOWN);
    expect(until(game, 'paddle-hit', { bump: true }).bumped).toBe(true);
    expect(ball.speed).toBe(SPEED + 340);
  });

  it.each([
    ['upper', 175, 1],
    ['lower', 165, -1],
  ])('squeezes out a ball that its %s half pinches at the wall', (_half, y, way) => {
    const game = scene();
    const ball = throwBall(game, 9.5, y, DOWN);
    game.step({ pointerX: 0 });
    expect(overlaps(ball.shape, game.paddle.shape)).toBe(false);
    expect(ball.left).toBeGreaterThanOrEqual(0);
    expect([Math.sign(ball.y - 170), Math.sign(ball.direction.y)]).toEqual([way, way]);
  });

  it('returns a ball that it flicks right past', () => {
    const game = scene();
    throwBall(game, 150, 180, DOWN);
    expect(ofType(game.step({ pointerX: 0 }), 'paddle-hit')).toHaveLength(1);
  });
});
