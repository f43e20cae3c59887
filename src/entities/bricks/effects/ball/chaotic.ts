import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { BallEffect, Impact } from '../../../balls/ball-effect.ts';
import type { BallWorld } from '../../../balls/ball-world.ts';
import type { Ball } from '../../../balls/ball.ts';
import { scatter } from '../../../balls/direction.ts';

function goAstray(ball: Ball, { random }: BallWorld, impact: Impact): void {
  const { x, y } = scatter(impact.normal, random);
  // Off a side it keeps rising or falling: a turn just above the paddle could not be answered.
  impact.rebound = { x, y: impact.normal.y === 0 ? Math.abs(y) * Math.sign(ball.direction.y) : y };
}

/** Rebounds at random from all but the paddle. */
export const CHAOTIC = Object.freeze<BallEffect>({
  name: 'chaotic',
  ticks: secondsToTicks(20),
  stacking: 'refresh',
  hitBrick: goAstray,
  hitWall: goAstray,
});
