import { wrap } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick } from '../../../engine/sim/units.ts';
import type { Ball } from '../../balls/ball.ts';

export interface Landing {
  readonly ball: Ball;
  readonly x: number;
  readonly ticks: number;
}

/**
 * When and where a ball will be down on `floorY`, if only the side walls are in its way. A rising one
 * is taken to turn at `turnY`, or at once if it is higher.
 */
export function landingOf(ball: Ball, floorY: number, turnY: number): Landing {
  const { direction, radius } = ball;
  const climb = direction.y > 0 ? Math.max(0, turnY - ball.y) : 0;
  const distance = Math.max(0, ball.bottom - floorY + 2 * climb) / Math.abs(direction.y);
  const span = PAGE_WIDTH - 2 * radius;
  const unfolded = wrap(ball.x - radius + direction.x * distance, 2 * span);
  return { ball, x: radius + Math.min(unfolded, 2 * span - unfolded), ticks: distance / perTick(ball.speed) };
}
