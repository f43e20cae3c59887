import { perTick } from '../../../engine/sim/units.ts';
import type { Ball } from '../../balls/ball.ts';
import { xAfter } from '../../balls/forecast.ts';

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
  const { direction } = ball;
  const climb = direction.y > 0 ? Math.max(0, turnY - ball.y) : 0;
  const distance = Math.max(0, ball.bottom - floorY + 2 * climb) / Math.abs(direction.y);
  return { ball, x: xAfter(ball, distance), ticks: distance / perTick(ball.speed) };
}
