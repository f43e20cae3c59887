// What a player can tell at a glance, without playing anything out.
import { wrap } from '../../../engine/sim/scalar.ts';
import { perTick } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import { xAfter, type Ball } from '../../balls/index.ts';
import type { Hopper } from '../../climb/index.ts';

/** Where a ball will be, rebounding from the page's sides and nothing else. */
export function ballAfter(ball: Ball, ticks: number): Vec {
  const distance = perTick(ball.speed) * ticks;
  return { x: xAfter(ball, distance), y: ball.y + ball.direction.y * distance };
}

export interface Bounce {
  /** Until its feet are down on the floor. */
  readonly ticksToLand: number;
  feetAfter(ticks: number): number;
}

/** The hopper's motion as one parabola after another, on a whole floor. */
export function bounceOf(
  { bottom, riseLeft, velocityY, state, rules, jump }: Hopper,
  floorY: number,
): Bounce {
  const { gravity } = rules;
  const ticksFor = (height: number): number => Math.sqrt((2 * Math.max(0, height)) / gravity);
  const toApex = state === 'falling' ? Math.min(0, velocityY) / gravity : ticksFor(riseLeft);
  const apex = bottom + (gravity * toApex * toApex) / 2;
  const ticksToLand = toApex + ticksFor(apex - floorY);
  const fallen = (ticks: number): number => (gravity * ticks * ticks) / 2;
  return {
    ticksToLand,
    feetAfter: (ticks) =>
      ticks <= ticksToLand
        ? apex - fallen(ticks - toApex)
        : floorY + jump.height - fallen(wrap(ticks - ticksToLand, 2 * jump.ticks) - jump.ticks),
  };
}
