// Unit directions for a ball, without trigonometry.
import { add, cross, dot, normalise, scale, type Vec } from '../../engine/sim/vec.ts';
import type { BallWorld } from './ball-world.ts';

/** The sine of the flattest flight, about 20° from the horizontal. */
export const MIN_RISE = 0.34;
const MAX_RUN = Math.sqrt(1 - MIN_RISE * MIN_RISE);

export const reflect = (direction: Vec, normal: Vec): Vec =>
  normalise(add(direction, scale(normal, -2 * dot(direction, normal))));

/** Anticlockwise, by the angle whose tangent is given. */
export const turn = ({ x, y }: Vec, tangent: number): Vec =>
  normalise({ x: x - y * tangent, y: y + x * tangent });

/** Turned toward `wanted` by a small angle, at most `radians`. */
export function turnToward(direction: Vec, wanted: Vec, radians: number): Vec {
  const aside = cross(direction, wanted);
  if (dot(direction, wanted) > 0 && Math.abs(aside) <= radians) return wanted;
  return turn(direction, aside < 0 ? -radians : radians);
}

/** The direction made no flatter than the limit. With a surface's `normal`, it still points away from that. */
export function steepen(direction: Vec, normal?: Vec): Vec {
  if (Math.abs(direction.y) >= MIN_RISE) return direction;
  const steep = { x: direction.x < 0 ? -MAX_RUN : MAX_RUN, y: direction.y > 0 ? MIN_RISE : -MIN_RISE };
  return normal && dot(steep, normal) <= 0 ? { x: steep.x, y: -steep.y } : steep;
}

/** A random direction away from a surface. */
export const scatter = (normal: Vec, { random, physics }: BallWorld): Vec =>
  turn(normal, random.between(-physics.scatter, physics.scatter));
