import type { BallEffect } from '../../../balls/ball-effect.ts';
import type { BallWorld } from '../../../balls/ball-world.ts';
import type { Ball } from '../../../balls/ball.ts';

const end = (ball: Ball, world: BallWorld): void => ball.effects.end(world, (effect) => effect === DOWNFALL);

/** Straight down at double speed, until it hits something. */
export const DOWNFALL: BallEffect = Object.freeze<BallEffect>({
  name: 'downfall',
  ticks: Infinity,
  stacking: 'replace',
  speedFactor: 2,
  applied(ball) {
    ball.direction = { x: 0, y: -1 };
  },
  tick(ball, world) {
    // It was split, or it came down on top of the very brick that gave it this.
    if (ball.direction.y !== -1) end(ball, world);
  },
  hitBrick: end,
  hitPaddle: end,
  hitWall: end,
});
