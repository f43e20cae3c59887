import type { Running } from '../../../engine/sim/effects.ts';
import { clamp } from '../../../engine/sim/scalar.ts';
import type { BallEffect } from '../../balls/ball-effect.ts';
import type { BallWorld } from '../../balls/ball-world.ts';
import { SKIN, type Ball } from '../../balls/ball.ts';

function ride(ball: Ball, { paddle }: BallWorld, { amount: offset }: Running): void {
  const reach = paddle.width / 2 - ball.radius - SKIN;
  ball.x = paddle.x + clamp(offset, -reach, reach);
  ball.y = paddle.top + ball.radius + SKIN;
}

/** The ball rides on the paddle, where it touched it, until it is served. */
export const HELD = Object.freeze<BallEffect>({
  name: 'held',
  ticks: Infinity,
  stacking: 'replace',
  holds: true,
  applied(ball, world, own) {
    own.amount = ball.x - world.paddle.x;
    ride(ball, world, own);
  },
  tick: ride,
});
