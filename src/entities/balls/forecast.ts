import { wrap } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import type { Ball } from './ball.ts';

/** A ball's x after it has flown `distance` pixels, if only the page's sides are in its way. */
export function xAfter({ x, radius, direction }: Ball, distance: number): number {
  const span = PAGE_WIDTH - 2 * radius;
  const unfolded = wrap(x - radius + direction.x * distance, 2 * span);
  return radius + Math.min(unfolded, 2 * span - unfolded);
}
