// Bending a ball's flight toward a brick.
import { length, normalise, subtract, type Vec } from '../../../engine/sim/vec.ts';
import type { Obstructions } from '../../balls/ball-world.ts';
import type { Ball } from '../../balls/ball.ts';
import { steepen, turnToward } from '../../balls/direction.ts';
import { firstHit } from '../../balls/first-hit.ts';
import { Brick } from '../../balls/wall/brick.ts';
import { mustBreak } from '../../balls/kinds.ts';

/** Bounds the cost of a long route through a maze. */
const MAX_SIGHTINGS = 24;

/** The point furthest along a route (given from its end) to which the ball has a clear line. */
export function furthestInSight(ball: Ball, route: readonly Vec[], world: Obstructions): Vec | undefined {
  const pierces = ball.effects.has('piercing');
  return route.slice(-MAX_SIGHTINGS).find((point) => {
    const target = firstHit(ball, ball.radius, subtract(point, ball), world)?.target;
    if (!(target instanceof Brick)) return !target;
    return mustBreak(target.variant) || (pierces && target.variant !== 'solid');
  });
}

/** Never turns a ball round, and leaves one alone that is on its way down to the paddle. */
export function nudge(ball: Ball, lure: Vec, radians: number): void {
  const way = subtract(lure, ball);
  if (way.y * ball.direction.y <= 0 || length(way) < ball.radius) return;
  ball.direction = steepen(turnToward(ball.direction, steepen(normalise(way)), radians));
}
