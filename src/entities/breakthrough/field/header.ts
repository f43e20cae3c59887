// The hopper as a paddle.
import { clamp, lerp, wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { normalise, subtract, type Vec } from '../../../engine/sim/vec.ts';
import type { Ball } from '../../balls/ball.ts';
import type { BreakthroughWorld } from '../world.ts';

/** The sine of the rebound from the zone's very edge, and of the flattest header. */
const EDGE_LEAN = 0.6;
const MAX_LEAN = 0.85;

/** From -1 at the zone's left edge to 1 at its right. */
const offsetOf = ({ hopper, kit }: BreakthroughWorld, ball: Ball): number =>
  wrappedOffset(hopper.x, ball.x, PAGE_WIDTH) / (kit.stats.headerWidth / 2 + ball.radius);

/** The zone is deeper than the two can close in a tick. */
export function meetsHead(world: BreakthroughWorld, ball: Ball): boolean {
  const { hopper } = world;
  return (
    ball.direction.y < 0 &&
    ball.bottom <= hopper.top &&
    ball.y >= hopper.top - world.rules.ball.headDepth &&
    Math.abs(offsetOf(world, ball)) <= 1
  );
}

export function aimHeader(world: BreakthroughWorld, ball: Ball): Vec {
  const { weakest } = world.arena.barrier;
  const own = EDGE_LEAN * offsetOf(world, ball);
  const wanted = weakest ? normalise(subtract({ x: weakest.x, y: weakest.bottom }, ball)).x : own;
  const x = clamp(lerp(own, wanted, world.kit.stats.assist), -MAX_LEAN, MAX_LEAN);
  return { x, y: Math.sqrt(1 - x * x) };
}
